class Solution(object):
    def totalNQueens(self, n):
        """
        :type n: int
        :rtype: int
        """
        ways = 0
        col = [0]*n
        hill = [0]*(2*n)
        dale = [0]*(2*n)

        def put(r):
            if r == n:
                ways += 1
                return
            for c in range(n):
                if col[c]+hill[r+c]+dale[r-c+n] == 0:
                    col[c]=hill[r+c]=dale[r-c+n]=1
                    put(r+1)
                    col[c]=hill[r+c]=dale[r-c+n]=0

        put(0)
        return ways
