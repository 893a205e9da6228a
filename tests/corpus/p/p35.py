"""
Day 41 of 100 days of code
https://leetcode.com/problems/n-queens/
"""


class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.out = []
        grid = [['.'] * n] * n
        self.dfs(grid, 0, n)
        return self.out

    def dfs(self, grid, r, n):
        if r >= n:
            self.out.append([''.join(x) for x in grid])
            return
        for c in range(n):
            if self.ok(grid, r, c, n):
                grid[r][c] = 'Q'
                # print(grid)
                self.dfs(grid, r + 1, n)
                grid[r][c] = '.'

    def ok(self, grid, r, c, n):
        for k in range(1, r + 1):
            if grid[r - k][c] == 'Q':
                return False
            if c - k >= 0 and grid[r - k][c - k] == 'Q':
                return False
            if c + k < n and grid[r - k][c + k] == 'Q':
                return False
        return True
