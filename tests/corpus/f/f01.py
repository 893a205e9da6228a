class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.n = n
        self.out = []
        self.blocked = set()
        self.search(0, [])
        return self.out

    def reach(self, r, c):
        # squares further down that a queen on (r, c) can hit
        cells = set()
        for d in range(1, self.n - r):
            cells.add((r + d, c))
            cells.add((r + d, c - d))
            cells.add((r + d, c + d))
        return cells

    def search(self, r, rows):
        if r == self.n:
            self.out.append(list(rows))
            return
        for c in range(self.n):
            if (r, c) in self.blocked:
                continue
            hit = self.reach(r, c)
            self.blocked |= hit
            rows.append('.' * c + 'Q' + '.' * (self.n - 1 - c))
            self.search(r + 1, rows)
            rows.pop()
            self.blocked -= hit
