class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        sols=[]
        grid={(r,c):'.' for r in range(n) for c in range(n)}
        DIRS=[(0,-1),(-1,-1),(1,-1)]

        def clear(r,c,dr,dc):
            if (r,c) not in grid:
                return True
            return grid[r,c]!='Q' and clear(r+dr,c+dc,dr,dc)

        def fill(c):
            if c==n:
                sols.append(list("".join(grid[i,j] for j in range(n)) for i in range(n))
                return
            for r in range(n):
                if all(clear(r,c,*d) for d in DIRS):
                    grid[r,c]='Q'
                    fill(c+1)
                    grid[r,c]='.'
        fill(0)
        return sols
