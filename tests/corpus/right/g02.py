class Solution:
    def solveNQueens(self, n):
        threat = [[0] * n for _ in range(n)]
        where = []
        out = []

        def update(r, c, delta):
            for i in range(r + 1, n):
                for j in (c - (i - r), c, c + (i - r)):
                    if 0 <= j < n:
                        threat[i][j] += delta

        def go(r):
            if r == n:
                out.append(["." * c + "Q" + "." * (n - c - 1) for c in where])
            else:
                for c in range(n):
                    if not threat[r][c]:
                        where.append(c)
                        update(r, c, +1)
                        go(r + 1)
                        update(r, where.pop(), -1)

        go(0)
        return out
