# CS 231 Lab 6
# my solution
# backtracking

class Solution:
    def isSafe(self, board, row, col, n):
        # same column
        for i in range(row):
            if board[i][col] == 'Q':
                return False

        i, j = row, col
        while i >= 0 and j >= 0:
            if board[i][j] == 'Q':
                return False
            i -= 1
            j -= 1

        i, j = row, col
        while i > 0 and j < n:
            if board[i][j] == 'Q':
                return False
            i -= 1
            j += 1
        return True

    def place(self, board, row, n, ans):
        if row == n:
            ans.append(["".join(r) for r in board])
            return
        for col in range(n):
            if self.isSafe(board, row, col, n):
                board[row][col] = 'Q'
                # print(board)
                self.place(board, row + 1, n, ans)
                board[row][col] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        board = [['.'] * n for _ in range(n)]
        self.place(board, 0, n, ans)
        return ans
