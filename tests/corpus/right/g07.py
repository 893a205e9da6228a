import copy
from typing import List

# Time: O(n!)  Space: O(n^2)
class Solution:
    def solve(self, col, board, ans, leftRow, lowerDiag, upperDiag, n):
        if col == n:
            ans.append(copy.deepcopy(board))
            return

        for row in range(n):
            if leftRow[row] == 0 and lowerDiag[row+col] == 0 and upperDiag[col-row] == 0:
                board[row][col] = 'Q'
                leftRow[row] = lowerDiag[row+col] = upperDiag[col-row] = 1
                self.solve(col+1, board, ans, leftRow, lowerDiag, upperDiag, n)
                board[row][col] = '.'
                leftRow[row] = lowerDiag[row+col] = upperDiag[col-row] = 0

    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        board = [['.' for _ in range(n)] for _ in range(n)]
        self.solve(0, board, ans, [0]*n, [0]*(2*n-1), [0]*(2*n-1), n)
        # print(ans)
        return [list(map(''.join, b)) for b in ans]
