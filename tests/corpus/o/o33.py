class Solution:
    def solveNQueens(self, n: int) -> "List[List[str]]":
        self.files = set()
        self.rising = self.falling = set()
        self.rows = []
        self.everything = []
        self._fill(0, n)
        return self.everything

    def _fill(self, y, n):
        if y == n:
            self.everything.append(list(self.rows))
            return

        for x in range(n):
            if x in self.files: continue
            if x + y in self.rising: continue
            if x - y in self.falling: continue

            self.files.add(x)
            self.rising.add(x + y)
            self.falling.add(x - y)
            self.rows.append("." * x + "Q" + "." * (n - x - 1))

            self._fill(y + 1, n)

            self.rows.pop()
            self.files.discard(x)
            self.rising.discard(x + y)
            self.falling.discard(x - y)
