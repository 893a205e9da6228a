class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.ans = []
        board = ['.' * n for _ in range(n)]
        self.helper(board, 0, n)
        return self.ans

    def helper(self, board, row, n):
        if row == n:
            self.ans.append(board)
            return
        for col in range(n):
            if self.check(board, row, col, n):
                board[row] = '.' * col + 'Q' + '.' * (n - col - 1)
                self.helper(board, row + 1, n)
                board[row] = '.' * n

    def check(self, board, row, col, n):
        for i in range(row):
            for j in range(n):
                if board[i][j] == 'Q' and (j == col or i + j == row + col or i - j == row - col):
                    return False
        return True
