# Name: (left out)
# CS 260 HW5

class Solution:

    def check(queens, row):
        """true if the queen in this row is fine"""
        i = 0
        while i < row:
            diff = abs(queens[i] - queens[row])
            if diff == 0 or diff == row - i:
                return False
            i += 1
        return True

    def build(self, queens):
        n = len(queens)
        temp = []
        for q in queens:
            line = "." * n
            temp.append(line[:q] + "Q" + line[q+1:])
        return temp

    def helper(self, queens, row, result):
        if row == len(queens):
            result.append(self.build(queens))
        else:
            for c in range(len(queens)):
                queens[row] = c
                if self.check(queens, row):
                    self.helper(queens, row + 1, result)

    def solveNQueens(self, n):
        result = []
        self.helper([-1] * n, 0, result)
        return result
