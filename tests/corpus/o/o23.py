from itertools import permutations

class Solution:
    def solveNQueens(self, n):
        # brute force first, optimise later
        perms = permutations(range(n))
        print("candidates:", len(list(perms)))
        good = []
        for p in perms:
            a = {p[i] + i for i in range(n)}
            b = {p[i] - i for i in range(n)}
            if len(a) == n and len(b) == n:
                good.append(self.toBoard(p))
        return good

    def toBoard(self, p):
        rows = []
        for x in p:
            r = ['.'] * len(p)
            r[x] = 'Q'
            rows.append(''.join(r))
        return rows
