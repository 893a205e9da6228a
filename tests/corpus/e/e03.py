from typing import List


class Solution:
    def canPut(self, mat, x, y, n):
        # same column
        for i in range(x):
            if mat[i][y] == 'Q':
                return False
        # left diagonal
        i, j = x - 1, y - 1
        while i >= 0 and j > 0:
            if mat[i][j] == 'Q':
                return False
            i -= 1
            j -= 1
        # right diagonal
        i, j = x - 1, y + 1
        while i >= 0 and j < n:
            if mat[i][j] == 'Q':
                return False
            i -= 1
            j += 1
        return True

    def fill(self, mat, x, n, ans):
        if x == n:
            ans.append([''.join(line) for line in mat])
            return
        for y in range(n):
            if self.canPut(mat, x, y, n):
                mat[x][y] = 'Q'
                self.fill(mat, x + 1, n, ans)
                mat[x][y] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        mat = [['.'] * n] * n
        self.fill(mat, 0, n, ans)
        return ans
