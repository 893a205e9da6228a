#
# @lc app=leetcode.cn id=51 lang=python3
#
# [51] N 皇后
#

# @lc code=start
class Solution:
    def solveNQueens(self, n: int):
        self.result = []
        chessboard = ['.' * n for _ in range(n)]
        self.backtracking(n, 0, chessboard)
        return self.result

    def backtracking(self, n, row, chessboard):
        if row == n:
            self.result.append(chessboard[:])
            return
        for col in range(n):
            if self.isValid(row, col, chessboard):
                old = chessboard[row]
                chessboard[row] = old[:col] + 'Q' + old[col+1:]
                self.backtracking(n, row + 1, chessboard)
                chessboard[row] = old  # 回溯

    def isValid(self, row, col, chessboard):
        # 列
        for i in range(row):
            if chessboard[i][col] == 'Q':
                return False
        # 左上
        i, j = row - 1, col - 1
        while i >= 0 and j >= 0:
            if chessboard[i][j] == 'Q':
                return False
            i, j = i - 1, j - 1
        # 右上
        i, j = row - 1, col + 1
        while i >= 0 and j < len(chessboard):
            if chessboard[i][j] == 'Q':
                return False
            i, j = i - 1, j + 1
        return True
# @lc code=end
