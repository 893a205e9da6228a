class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # danger[r][c] tells if the square is under attack
        danger = [[0] * n for _ in range(n)]
        rows = []
        res = []

        def shadow(r, c):
            cells = []
            for rr in range(r + 1, n):
                d = rr - r
                for cc in (c - d, c, c + d):
                    if 0 <= cc < n:
                        cells.append((rr, cc))
            return cells

        def dfs(r):
            if r == n:
                res.append(rows[:])
                return
            for c in range(n):
                if danger[r][c]:
                    continue
                rows.append('.' * c + 'Q' + '.' * (n - 1 - c))
                for a, b in shadow(r, c):
                    danger[a][b] += 1
                dfs(r + 1)
                for a, b in shadow(r, c):
                    danger[a][b] = 0
                rows.pop()

        dfs(0)
        return res
