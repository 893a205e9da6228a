class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.ans = []
        self.go(['.' * n for _ in range(n)], 0, n)
        return self.ans

    def go(self, b, r, n):
        if r == n:
            # print(b)  <- this shows the right thing??
            self.ans.append(b)
            return
        for c in range(n):
            if self.ok(b, r, c):
                b[r] = '.' * c + 'Q' + '.' * (n - c - 1)
                self.go(b, r + 1, n)
                b[r] = '.' * n

    def ok(self, b, r, c):
        for i in range(r):
            j = b[i].index('Q')
            if j == c or abs(j - c) == r - i:
                return False
        return True
