class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        answer = []
        chessboard = [["."] * n for _ in range(n)]
        rows = [0] * n
        up = [0] * (2 * n - 1)
        down = [0] * (2 * n - 1)

        def fill(j):
            if j == n:
                answer.append([row[:] for row in chessboard])
                return

            for i in range(n):
                if rows[i] == 0 and down[i + j] == 0 and up[n - 1 + j - i] == 0:
                    chessboard[i][j] = "Q"
                    rows[i] = down[i + j] = up[n - 1 + j - i] = 1
                    fill(j + 1)
                    chessboard[i][j] = "."
                    rows[i] = down[i + j] = up[n - 1 + j - i] = 0

        fill(0)
        return answer
