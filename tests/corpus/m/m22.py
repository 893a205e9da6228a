class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        mat=[["."]*n for i in range(n)]
        final=[]
        def safe(i,j):
            for k in range(1,i+1):
                if mat[i-k][j]=="Q":
                    return False
                if j-k>=0 and mat[i-k][j-k]=="Q":
                    return False
                if j+k<n and mat[i-k][j+k]=="Q":
                    return False
            return True
        def rec(i):
            if i==n:
                temp=[]
                for r in mat:
                    temp.append("".join(r))
                final.append(temp)
                return
            for j in range(n):
                if safe(i,j):
                    mat[i][j]="Q"
                    rec(i+1)
                    mat[i][j]=="."
        rec(0)
        return final
