from typing import List

# 51. N-Queens (hard)
# attempt 2

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        answers = []
        for start in range(n):
            queens = [(0, start)]
            self.place(queens, 1, n, answers)
        return answers

    def place(self, queens, row, n, answers):
        if row == n:
            answers.append(self.draw(queens, n))
            return True
        for col in range(n):
            if not self.attacked(queens, row, col):
                queens.append((row, col))
                if self.place(queens, row + 1, n, answers):
                    return True
                queens.pop()
        return False

    def attacked(self, queens, row, col):
        for (a, b) in queens:
            if b == col or abs(a - row) == abs(b - col):
                return True
        return False

    def draw(self, queens, n):
        pic = []
        for _, b in queens:
            s = ['.'] * n
            s[b] = 'Q'
            pic.append(''.join(s))
        return pic

# print(Solution().solveNQueens(4))
