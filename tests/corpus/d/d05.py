# n queens, second try
DEBUG = False

class Solution:
    def solveNQueens(self, n):
        table = [[0 for a in range(n)] for b in range(n)]
        sols = []

        def save():
            one = []
            for a in range(n):
                txt = ""
                for b in range(n):
                    txt += "Q" if table[a][b] == 1 else "."
                one.append(txt)
            sols.append(one)

        def legal(r, c):
            if r == 0:
                return True
            for a in range(r):
                for b in range(n):
                    if table[a][b] == 1:
                        if b == c or abs(a - r) == abs(b - c):
                            return False
                return True

        def rec(r):
            if DEBUG:
                print("row", r, table)
            if r == n:
                save()
            else:
                for c in range(n):
                    if legal(r, c):
                        table[r][c] = 1
                        rec(r + 1)
                        table[r][c] = 0

        rec(0)
        return sols
