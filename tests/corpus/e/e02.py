class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.found = []
        self.down = set()
        self.slash = set()
        self.backslash = set()
        self.search(0, n, [])
        return self.found

    def search(self, row, n, sofar):
        if row == n:
            self.found.append(["." * q + "Q" + "." * (n - q - 1) for q in sofar])
            return
        for col in range(n):
            a = row + col
            b = abs(row - col)
            if col in self.down or a in self.slash or b in self.backslash:
                continue
            self.down.add(col)
            self.slash.add(a)
            self.backslash.add(b)
            self.search(row + 1, n, sofar + [col])
            self.down.remove(col)
            self.slash.remove(a)
            self.backslash.remove(b)
