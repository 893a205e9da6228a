class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        board = [["."] * n] * n

        def isValid(row, col):
            # same column
            for i in range(row):
                if board[i][col] == "Q":
                    return False
            # upper left
            for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
                if board[i][j] == "Q":
                    return False
            # upper right
            for i, j in zip(range(row, -1, -1), range(col, n - 1)):
                if board[i][j] == "Q":
                    return False
            return True

        def backtrack(row):
            if row == n:
                res.append(["".join(r) for r in board])
                return
            for col in range(n):
                if isValid(row, col):
                    board[row][col] = "Q"
                    backtrack(row + 1)
                    board[row][col] = "."

        backtrack(0)
        return res
