# Assignment 4 - backtracking
# Roll no (left out)

class Solution:
    def isSafe(self, board, row, col, n):
        # same column
        for i in range(row):
            if board[i][col] == 'Q':
                return False

        r, c = row, col
        while r >= 0 and c >= 0:
            if board[r][c] == 'Q':
                return False
            r -= 1
            c -= 1

        r, c = row, col
        while r >= 0 and c < n-1:
            if board[r][c] == 'Q':
                return False
            r -= 1
            c += 1
        return True

    def place(self, board, row, n, out):
        if row == n:
            #print(board)
            out.append(["".join(x) for x in board])
            return
        for col in range(n):
            if self.isSafe(board, row, col, n):
                board[row][col] = 'Q'
                self.place(board, row+1, n, out)
                board[row][col] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        out = []
        board = [['.' for i in range(n)] for j in range(n)]
        self.place(board, 0, n, out)
        return out
