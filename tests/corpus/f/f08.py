import copy

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        usedRow = [False]*n
        d1 = {}
        d2 = {}
        mat = [['.' for _ in range(n)] for _ in range(n)]
        ans = []

        def fill(c):
            if c >= n:
                ans.append(copy.deepcopy(mat))
                return
            r = 0
            while r < n:
                a = r+c
                b = abs(r-c)
                if not usedRow[r] and not d1.get(a) and not d2.get(b):
                    usedRow[r] = d1[a] = d2[b] = True
                    mat[r][c] = 'Q'
                    fill(c+1)
                    mat[r][c] = '.'
                    usedRow[r] = d1[a] = d2[b] = False
                r += 1

        fill(0)
        return ans
