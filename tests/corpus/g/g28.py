class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.ans = []
        self.n = n
        danger = [[0 for _ in range(n)] for _ in range(n)]
        self.go(0, danger, [])
        return self.ans

    def show(self, g):
        for l in g:
            print(l)
        print("------")

    def paint(self, g, x, y, v):
        for k in range(1, self.n - x):
            g[x+k][y] = v
            if y - k >= 0:
                g[x+k][y-k] = v
            if y + k < self.n:
                g[x+k][y+k] = v

    def go(self, x, g, cur):
        if x == self.n:
            self.ans.append(cur)
            return
        for y in range(self.n):
            if g[x][y]:
                continue
            self.paint(g, x, y, 1)
            #self.show(g)
            self.go(x+1, g, cur + ["."*y + "Q" + "."*(self.n-y-1)])
            self.paint(g, x, y, 0)
