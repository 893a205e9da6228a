class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        cols, d1, d2 = [False]*n, [False]*(2*n), [False]*(2*n)

        def dfs(i):
            if i == n:
                count += 1
                return
            for j in range(n):
                if not (cols[j] or d1[i+j] or d2[i-j+n]):
                    cols[j] = d1[i+j] = d2[i-j+n] = True
                    dfs(i+1)
                    cols[j] = d1[i+j] = d2[i-j+n] = False

        dfs(0)
        return count
