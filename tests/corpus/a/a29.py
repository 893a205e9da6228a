class Solution:
    DEBUG = False

    def log(self, *a):
        if self.DEBUG:
            print(*a)

    def under_attack(self, x, y, placed):
        for (px, py) in placed:
            if py == y:
                return True
            if px + py == x + y or px - py == x - y:
                return True
        return False

    def explore(self, x, n, placed, store):
        self.log("row", x, placed)
        if x == n:
            b = []
            for i in range(n):
                t = ''
                for j in range(n):
                    if (i, j) in placed: t += 'Q'
                    else: t += '.'
                b.append(t)
            store.append(b)
            return
        for y in range(n):
            if self.under_attack(x, y, placed) == False:
                placed.append((x, y))
                self.explore(self, x + 1, n, placed, store)
                del placed[-1]

    def solveNQueens(self, n: int) -> List[List[str]]:
        store = []
        self.explore(0, n, [], store)
        return store
