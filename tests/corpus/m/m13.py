from typing import List


class Solution:
    def isSafe(self, board, row, col):
        n = len(board)
        x = row
        while x >= 0:
            if board[x][col] == 'Q':
                return False
            x -= 1

        x, y = row, col
        while x >= 0 and y > 0:
            if board[x][y] == 'Q':
                return False
            x -= 1
            y -= 1

        x, y = row, col
        while x >= 0 and y < n:
            if board[x][y] == 'Q':
                return False
            x -= 1
            y += 1
        return True

    def solve(self, board, row, out):
        if row == len(board):
            out.append([''.join(r) for r in board])
            return
        for col in range(len(board)):
            if self.isSafe(board, row, col):
                board[row][col] = 'Q'
                self.solve(board, row + 1, out)
                board[row][col] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        out = []
        self.solve([['.' for _ in range(n)] for _ in range(n)], 0, out)
        return out
