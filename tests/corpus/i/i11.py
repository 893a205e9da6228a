class Solution:
    def totalNQueens(self, n: int) -> int:
        usedCol = [0]*n
        hill = [0]*(2*n-1)
        dale = [0]*(2*n-1)

        def place(i, cnt):
            if i == n:
                cnt += 1
                return cnt
            for j in range(n):
                if usedCol[j] + hill[i-j+n-1] + dale[i+j] == 0:
                    usedCol[j] = 1
                    hill[i-j+n-1] = 1
                    dale[i+j] = 1
                    place(i+1, cnt)
                    usedCol[j] = 0
                    hill[i-j+n-1] = 0
            return cnt

        return place(0, 0)
