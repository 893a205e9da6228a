# Algorithms assignment 3
# my solution

class Solution:
    def check_up(self, b, r, c):
        while r >= 0:
            if b[r][c] == 'Q':
                return False
            r -= 1
        return True

    def check_left(self, b, r, c):
        for x, y in zip(range(r, -1, -1), range(c, -1, -1)):
            if b[x][y] == 'Q':
                return False
        return True

    def check_right(self, b, r, c):
        for x, y in zip(range(r, -1, -1), range(c, n)):
            if b[x][y] == 'Q':
                return False
        return True

    def helper(self, b, r, output):
        if r == len(b):
            output.append(list(map(''.join, b)))
            return
        for c in range(len(b)):
            if self.check_up(b, r, c) and self.check_left(b, r, c) and self.check_right(b, r, c):
                b[r][c] = 'Q'
                self.helper(b, r + 1, output)
                b[r][c] = '.'

    def solveNQueens(self, n: int) -> List[List[str]]:
        output = []
        b = [list('.' * n) for i in range(n)]
        self.helper(b, 0, output)
        #print(len(output))
        return output
