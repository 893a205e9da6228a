class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        board = ["." * n for _ in range(n)]
        leftRow = [0] * n
        upperDiag = [0] * (2 * n - 1)
        lowerDiag = [0] * (2 * n - 1)
        self.solve(0, board, ans, leftRow, upperDiag, lowerDiag, n)
        return ans

    def solve(self, col, board, ans, leftRow, upperDiag, lowerDiag, n):
        if col == n:
            ans.append(board)
            return

        for row in range(n):
            if leftRow[row] == 0 and lowerDiag[row + col] == 0 and upperDiag[n - 1 + col - row] == 0:
                board[row] = board[row][:col] + 'Q' + board[row][col + 1:]
                leftRow[row] = 1
                lowerDiag[row + col] = 1
                upperDiag[n - 1 + col - row] = 1
                self.solve(col + 1, board, ans, leftRow, upperDiag, lowerDiag, n)
                board[row] = board[row][:col] + '.' + board[row][col + 1:]
                leftRow[row] = 0
                lowerDiag[row + col] = 0
                upperDiag[n - 1 + col - row] = 0
