class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        mat = [["."] * n] * n
        vert = [0] * n
        d1 = [0] * (2 * n - 1)
        d2 = [0] * (2 * n - 1)
        final = []

        def f(i):
            if i == n:
                final.append(list(map("".join, mat)))
                return
            for j in range(n):
                if vert[j] == 0 and d1[i + j] == 0 and d2[n - 1 + j - i] == 0:
                    mat[i][j] = "Q"
                    vert[j] = d1[i + j] = d2[n - 1 + j - i] = 1
                    f(i + 1)
                    mat[i][j] = "."
                    vert[j] = d1[i + j] = d2[n - 1 + j - i] = 0

        f(0)
        return final
