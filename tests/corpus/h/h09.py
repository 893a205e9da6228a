# 51. N-Queens (hard)
# day 43
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.N = n
        self.final = []
        grid = [[0] * n for i in range(n)]
        self.util(grid, 0)
        return self.final

    def show(self, grid):
        for r in grid:
            print(*r)
        print()

    def check(self, grid, row, col):
        if 1 in grid[row]:
            return False
        for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
            if grid[i][j] == 1:
                return False
        for i, j in zip(range(row, self.N, 1), range(col, 0, -1)):
            if grid[i][j] == 1:
                return False
        return True

    def util(self, grid, col):
        if col >= self.N:
            # self.show(grid)
            self.final.append(["".join("Q" if v else "." for v in r) for r in grid])
            return
        for i in range(self.N):
            if self.check(grid, i, col):
                grid[i][col] = 1
                self.util(grid, col + 1)
                grid[i][col] = 0
