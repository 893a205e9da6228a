class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # threat[r][c] = how many queens above can reach this square
        threat = [[0] * n for _ in range(n)]
        rows, res = [], []

        def mark(r, c, delta):
            for k in range(1, n - r):
                for x in (c - k, c, c + k):
                    if 0 <= x < n:
                        threat[r + k][x] += delta

        def go(r):
            if r == n:
                res.append(rows[:])
                return
            for c in range(n):
                if threat[r][c]:
                    continue
                mark(r, c, 1)
                rows.append("." * c + "Q" + "." * (n - 1 - c))
                go(r + 1)
                rows.pop()
                mark(r, c, -1)

        go(0)
        return res
