class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        def is_safe(row, col):
            # same column
            for i in range(row):
                if chess[i][col] == 'Q':
                    return False
            # diagonal
            i, j = row - 1, col - 1
            while i >= 0 and j >= 0:
                if chess[i][j] == 'Q':
                    return False
                i -= 1
                j -= 1
            return True

        def fill(row):
            if row == n:
                output.append([''.join(x) for x in chess])
                return
            for col in range(n):
                if is_safe(row, col):
                    chess[row][col] = 'Q'
                    fill(row + 1)
                    chess[row][col] = '.'

        output = []
        chess = [['.' for _ in range(n)] for _ in range(n)]
        fill(0)
        return output
