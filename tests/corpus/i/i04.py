class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        danger = [[False]*n for _ in range(n)]
        grid = [['.']*n for _ in range(n)]
        final = []

        def paint(x, y, val):
            for step in range(1, n - x):
                for yy in (y - step, y, y + step):
                    if 0 <= yy < n:
                        danger[x+step][yy] = val

        def rec(x):
            if x == n:
                final.append([''.join(g) for g in grid])
                return
            for y in range(n):
                if not danger[x][y]:
                    grid[x][y] = 'Q'
                    paint(x, y, True)
                    rec(x+1)
                    # undo
                    paint(x, y, False)
                    grid[x][y] = '.'

        rec(0)
        return final
