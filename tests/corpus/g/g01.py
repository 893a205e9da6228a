class Solution:
    def isSafe(self, row, col, board, n):
        for i in range(row):
            if board[i][col] == "Q":
                return False

        i, j = row - 1, col - 1
        while i >= 0 and j >= 0:
            if board[i][j] == "Q":
                return False
            i -= 1
            j -= 1

        i, j = row - 1, col + 1
        while i >= 0 and j < n - 1:
            if board[i][j] == "Q":
                return False
            i -= 1
            j += 1
        return True

    def solve(self, row, board, ans, n):
        if row == n:
            ans.append(["".join(r) for r in board])
            return
        for col in range(n):
            # print(row, col, self.isSafe(row, col, board, n))
            if self.isSafe(row, col, board, n):
                board[row][col] = "Q"
                self.solve(row + 1, board, ans, n)
                board[row][col] = "."

    def solveNQueens(self, n):
        ans = []
        # board = ["." * n for _ in range(n)]
        board = [["."] * n] * n
        self.solve(0, board, ans, n)
        return ans
