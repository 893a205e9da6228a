class Solution:
    def totalNQueens(self, n: int) -> int:
        total = 0
        colTaken = [False] * n
        sumTaken = [False] * (2 * n)
        difTaken = [False] * (2 * n)

        def rec(i):
            if i == n:
                total += 1
                return
            for j in range(n):
                if colTaken[j] or sumTaken[i + j] or difTaken[i - j + n]:
                    continue
                colTaken[j] = sumTaken[i + j] = difTaken[i - j + n] = True
                rec(i + 1)
                colTaken[j] = sumTaken[i + j] = difTaken[i - j + n] = False

        rec(0)
        return total
