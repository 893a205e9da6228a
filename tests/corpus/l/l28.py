class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        M = [[0]*n for _ in range(n)]
        everything = []

        def trace(mat, k):
            return sum(mat[i][i+k] for i in range(n) if 0 <= i+k < n)

        def threats(r, c):
            flipped = [line[::-1] for line in M]
            vertical = sum(list(zip(*M))[c])
            main = trace(M, c - r)
            anti = trace(flipped, c - r)
            return vertical + main + anti

        def stringify():
            return [str(line)[1:-1].replace(', ', '').replace('0', '.').replace('1', 'Q') for line in M]

        def search(r=0):
            if r == n:
                everything.append(stringify())
            else:
                for c in range(n):
                    if threats(r, c) == 0:
                        M[r][c] += 1
                        search(r + 1)
                        M[r][c] -= 1

        search()
        return everything
