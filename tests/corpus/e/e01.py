class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        grid = [["." for _ in range(n)] for _ in range(n)]
        output = []

        def attacked(r, c):
            for up in range(1, r + 1):
                if grid[r - up][c] == "Q":
                    return True
                if c - up >= 0 and grid[r - up][c - up] == "Q":
                    return True
                if c + up < n and grid[r - up][c + up] == "Q":
                    return True
            return False

        def go(r):
            if r == n:
                # print("found one", grid)
                output.append(grid)
                return
            for c in range(n):
                if not attacked(r, c):
                    grid[r][c] = "Q"
                    go(r + 1)
                    grid[r][c] = "."

        go(0)
        return output
