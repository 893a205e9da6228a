Approach:
1. place queens column by column
2. keep a dictionary for each direction so we don't have to scan
3. when col == n we have found one answer

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        side = dict.fromkeys(range(n), 0)
        lower = dict.fromkeys(range(2*n), 0)
        upper = dict.fromkeys(range(-n, n), 0)
        board = ["."*n for _ in range(n)]
        ans = []
        self.f(0, board, ans, side, lower, upper, n)
        return ans

    def change(self, s, i, ch):
        l = list(s)
        l[i] = ch
        return "".join(l)

    def f(self, col, board, ans, side, lower, upper, n):
        if col == n:
            ans.append(list(board))
            return
        for row in range(n):
            if side[row] == 0 and lower[row+col] == 0 and upper[col-row] == 0:
                board[row] = self.change(board[row], col, "Q")
                side[row] = 1
                lower[row+col] = 1
                upper[col-row] = 1
                self.f(col+1, board, ans, side, lower, upper, n)
                board[row] = self.change(board[row], col, ".")
                side[row] = 0
                lower[row+col] = 0
                upper[col-row] = 0
