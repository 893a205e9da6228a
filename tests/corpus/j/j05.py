class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.n = n
        self.cols = [False] * n
        self.hills = [False] * (2 * n)
        self.dales = [False] * (2 * n)
        self.b = [["."] * n for _ in range(n)]
        self.ret = []
        self.bt(0)
        return self.ret

    def bt(self, i):
        if i == self.n:
            self.ret.append(["".join(r) for r in self.b])
            return
        for j in range(self.n):
            if self.cols[j] or self.hills[i + j] or self.dales[i - j + self.n]:
                continue
            self.b[i][j] = "Q"
            self.cols[j] = self.hills[i + j] = self.dales[i - j + self.n] = True
            self.bt(i + 1)
            self.cols[j] = self.hills[i + j] = self.dales[i - j + self.n] = False
