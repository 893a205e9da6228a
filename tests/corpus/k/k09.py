class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [['.'] * n for _ in range(n)]
        saved = []

        def safe(r, c):
            for i in range(r):
                j = board[i].index('Q')
                if j == c or abs(j - c) == r - i:
                    return False
            return True

        def solve(r):
            if r == n:
                saved.append(board.copy())
                return
            for c in range(n):
                if safe(r, c):
                    board[r][c] = 'Q'
                    solve(r + 1)
                    board[r][c] = '.'

        solve(0)
        return [[''.join(row) for row in b] for b in saved]
