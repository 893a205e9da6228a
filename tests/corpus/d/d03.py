import copy

def show(grid):
    for line in grid:
        print(" ".join(line))
    print()

def can_put(grid, y, x):
    size = len(grid)
    for k in range(1, x + 1):
        if grid[y][x - k] == "Q":
            return False
        if y - k >= 0 and grid[y - k][x - k] == "Q":
            return False
        if y + k < size and grid[y + k][x - k] == "Q":
            return False
    return True

class Solution:
    def solveNQueens(self, n):
        found = []
        grid = []
        for _ in range(n):
            grid.append(["."] * n)

        def fill(x):
            if x >= n:
                # show(grid)
                found.append(grid.copy())
                return
            for y in range(n):
                if can_put(grid, y, x):
                    grid[y][x] = "Q"
                    fill(x + 1)
                    grid[y][x] = "."

        fill(0)
        final = []
        for g in found:
            final.append(["".join(line) for line in g])
        return final

if __name__ == "__main__":
    print(Solution().solveNQueens(4))
