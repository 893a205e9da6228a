from typing import List


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        result = []  # 存放结果
        chessboard = ['.' * n for _ in range(n)]
        self.backtracking(n, 0, chessboard, result)
        return result

    def backtracking(self, n, row, chessboard, result):
        if row == n:
            result.append(chessboard[:])
            return
        for col in range(n):
            if not self.check(row, col, chessboard):
                continue
            old = chessboard[row]
            chessboard[row] = old[:col] + 'Q' + old[col + 1:]
            self.backtracking(n, row + 1, chessboard, result)
            chessboard[row] = old  # 回溯

    def check(self, row, col, chessboard):
        # 列
        for i in range(row):
            if chessboard[i][col] == 'Q':
                return False
        # 左上
        i, j = row - 1, col - 1
        while i >= 0 and j >= 0:
            if chessboard[i][j] == 'Q':
                return False
            i -= 1
            j -= 1
        # 右上
        i, j = row - 1, col + 1
        while i >= 0 and j < len(chessboard):
            if chessboard[i][j] == 'Q':
                return False
            i -= 1
            j -= 1
        return True
