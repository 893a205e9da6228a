class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        def is_safe(board, row, col):
            # same row
            if 'Q' in board[row][:col]:
                return False
            # upper diagonal
            for i, j in zip(range(row, -1, -1), range(col, 0, -1)):
                if board[i][j] == 'Q':
                    return False
            # lower diagonal
            for i, j in zip(range(row, n), range(col, -1, -1)):
                if board[i][j] == 'Q':
                    return False
            return True

        def solve(board, col):
            if col >= n:
                boards.append(list(map(''.join, board)))
                return
            for i in range(n):
                if is_safe(board, i, col):
                    board[i][col] = 'Q'
                    solve(board, col + 1)
                    board[i][col] = '.'

        boards = []
        solve([['.'] * n for _ in range(n)], 0)
        return boards
