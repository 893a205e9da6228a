class Solution:
    def solveNQueens(self, n):
        grid = []
        for i in range(n):
            grid.append(['.'] * n)
        final = []
        dirs = [(-1,-1),(-1,1),(1,-1),(1,1)]

        def canPut(r, c):
            if 'Q' in grid[r]:
                return False
            for i in range(n):
                if grid[i][c] == 'Q':
                    return False
            # diagonals
            for dr, dc in dirs:
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 'Q':
                    return False
            return True

        def dfs(r):
            if r >= n:
                final.append([row[:] for row in grid])
                return
            for c in range(n):
                if canPut(r, c):
                    grid[r][c] = 'Q'
                    dfs(r + 1)
                    grid[r][c] = '.'

        dfs(0)
        print(len(final))
        return final
