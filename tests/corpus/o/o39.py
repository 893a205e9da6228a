class Solution:

    def is_valid(self, board, col, row):
        n = len(board)
        for r in range(n):
            for c in range(n):
                if board[r][c] == 1:
                    if r == row or c == col or abs(r-row) == abs(c-col):
                        return False
        return True

    def convert(self, board):
        return ["".join("Q" if v else "." for v in line) for line in board]

    def count_queens(self, board):
        return sum(map(sum, board))

    def solve(self, board, row, sols):
        if row >= len(board):
            sols.append(self.convert(board))
            return
        for col in range(len(board)):
            if self.is_valid(board, row, col):
                board[row][col] = 1
                self.solve(board, row+1, sols)
                board[row][col] = 0

    def solveNQueens(self, n):
        sols = []
        self.solve([[0 for _ in range(n)] for _ in range(n)], 0, sols)
        return sols
