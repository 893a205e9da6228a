class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.used = {}
        self.hill = {}
        self.dale = {}
        self.output = []
        self.b = ["." * n] * n
        self.rec(0, n)
        return self.output

    def add(self, i, j):
        self.used[j] = 1
        self.hill[i - j] = 1
        self.dale[i + j] = 1
        self.b[i] = self.b[i][:j] + "Q" + self.b[i][j + 1:]

    def rem(self, i, j):
        # del self.used[j]
        self.used.pop(j, None)
        self.hill.pop(i - j, None)
        self.dale.pop(i - j, None)
        self.b[i] = self.b[i].replace("Q", ".")

    def rec(self, i, n):
        for j in range(n):
            if j not in self.used and i - j not in self.hill and i + j not in self.dale:
                self.add(i, j)
                if i == n - 1:
                    self.output.append(self.b[:])
                else:
                    self.rec(i + 1, n)
                self.rem(i, j)
