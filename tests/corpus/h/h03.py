class Solution:
    def isSafe(self, row, col, chess, n):
        # vertical
        for x in range(row):
            if chess[x][col] == 'Q':
                return False
        # left diag
        x = row
        y = col
        while x >= 0 and y >= 0:
            if chess[x][y] == 'Q':
                return False
            x = x - 1
            y = y - 1
        # right diag
        x = row
        y = col
        while x >= 0 and y < n - 1:
            if chess[x][y] == 'Q':
                return False
            x = x - 1
            y = y + 1
        return True

    def nqueen(self, row, chess, n, ans):
        if row == n:
            temp = []
            for i in chess:
                temp.append(''.join(i))
            ans.append(temp)
            return
        for col in range(0, n):
            if self.isSafe(row, col, chess, n) == True:
                chess[row][col] = 'Q'
                # print("placed", row, col, chess)
                self.nqueen(row + 1, chess, n, ans)
                chess[row][col] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        chess = [['.'] * n] * n
        self.nqueen(0, chess, n, ans)
        return ans
