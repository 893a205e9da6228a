class Solution:
    def solveNQueens(self, n):
        cols=set()
        posD=set()   # r+c
        negD=set()   # r-c
        res=[]
        board=[["."]*n for i in range(n)]
        def backtrack(r):
            if r==n:
                res.append(["".join(x) for x in board])
                return
            for c in range(n):
                if c in cols or r+c in posD or r-c in negD:
                    continue
                cols.add(c)
                posD.add(r+c)
                negD.add(r-c)
                board[r][c]=="Q"

                backtrack(r+1)

                cols.remove(c)
                posD.remove(r+c)
                negD.remove(r-c)
                board[r][c]="."
        backtrack(0)
        return res
