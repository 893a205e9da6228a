from typing import List
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.ans = []
        self.n = n
        grid = [["." for _ in range(n)] for _ in range(n)]
        self.go(grid,0)
        return self.ans

    def go(self,grid,r):
        if r==self.n:
            tmp = []
            for line in grid:
                tmp.append("".join(line))
            # print(tmp)
            self.ans += tmp
            return
        for c in range(self.n):
            if self.ok(grid,r,c):
                grid[r][c]="Q"
                self.go(grid,r+1)
                grid[r][c]="."

    def ok(self,grid,r,c):
        for up in range(1,r+1):
            if grid[r-up][c]=="Q": return False
            if c-up>=0 and grid[r-up][c-up]=="Q": return False
            if c+up<self.n and grid[r-up][c+up]=="Q": return False
        return True
