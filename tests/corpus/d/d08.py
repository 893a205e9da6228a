# practice for midterm
class Solution:
    DIRS = [(-1, 0), (-1, -1), (-1, 1)]

    def inside(self, x, y):
        return 0 <= x < self.size and 0 <= y < self.size

    def threatened(self, x, y):
        for dx, dy in self.DIRS:
            nx, ny = x + dx, y + dy
            while self.inside(nx, ny):
                if self.chess[nx][ny] == "Q":
                    return True
                nx += dx
                ny += dy
        return False

    def count_queens(self):
        return sum(line.count("Q") for line in self.chess)

    def search(self, x):
        if x == self.size:
            self.answers.append(["".join(line) for line in self.chess])
            return
        for y in range(self.size):
            if self.threatened(x, y):
                continue
            self.chess[x][y] = "Q"
            self.search(x + 1)
            self.chess[x][y] = "."

    def solveNQueens(self, n):
        self.size = n
        self.answers = []
        self.chess = [["."] * n] * n
        self.search(0)
        return self.answers

# s = Solution()
# print(s.solveNQueens(5))
