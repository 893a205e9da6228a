class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.output = []
        grid = [['.' for i in range(n)] for j in range(n)]
        self.place(grid, 0)
        return self.output

    def place(self, grid, row):
        if row == len(grid):
            self.output.append([''.join(x) for x in grid])
            return
        for col in range(len(grid)):
            if self.canPlace(grid, row, col):
                grid[row][col] = 'Q'
                self.place(grid, row+1)
                grid[row][col] = '.'

    def canPlace(self, grid, row, col):
        for i in range(row):
            if grid[i][col] == 'Q':
                return False
        i, j = row, col
        while i >= 0 and j >= 0:
            if grid[i][j] == 'Q':
                return False
            i -= 1
            j -= 1
        return True
