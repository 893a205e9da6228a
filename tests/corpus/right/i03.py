# Day 41 - backtracking
class Solution:
    def canKeep(self, mat, i, j, n):
        for k in range(i):
            if mat[k][j]=='Q':
                return False
        a,b=i,j
        while a>=0 and b>=0:
            if mat[a][b]=='Q':
                return False
            a-=1
            b-=1
        a,b=i,j
        while a>=0 and b<n:
            if mat[a][b]=='Q':
                return False
            a-=1
            b+=1
        return True

    def f(self, i, mat, n):
        if i==n:
            temp=[]
            for r in mat:
                temp.append(''.join(r))
            self.ans.append(temp)
            return
        for j in range(n):
            if self.canKeep(mat,i,j,n):
                mat[i][j]='Q'
                self.f(i+1,mat,n)
                mat[i][j]='.'

    def solveNQueens(self, n: int):
        self.ans=[]
        mat=[['.' for i in range(n)] for j in range(n)]
        self.f(0,mat,n)
        return self.ans
