from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.n = n
        self.sols = []
        self.attack = [[0]*n for _ in range(n)]
        self.where = [-1]*n
        self.rec(0)
        return self.sols

    # adds d to every square below that the queen can see
    def spread(self, r, c, d):
        for k in range(1, self.n - r):
            self.attack[r+k][c] += d
            if c - k >= 0:
                self.attack[r+k][c-k] += d
            if c + k < self.n:
                self.attack[r+k][c+k] += d

    def render(self):
        return ['.'*c + 'Q' + '.'*(self.n-1-c) for c in self.where]

    def rec(self, r):
        if r == self.n:
            self.sols.append(render())
            return
        for c in range(self.n):
            if self.attack[r][c] == 0:
                self.where[r] = c
                self.spread(r, c, 1)
                self.rec(r+1)
                self.spread(r, c, -1)


# s = Solution()
# print(s.solveNQueens(4))
