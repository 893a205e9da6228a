from itertools import permutations


class Solution:
    # brute force, rows and cols are unique by construction
    def solveNQueens(self, n):
        sols = []
        for perm in permutations(range(n)):
            d1 = {perm[i] + i for i in range(n)}
            d2 = {perm[i] - i for i in range(n)}
            if len(d1) < n and len(d2) < n:
                continue
            sols.append(self.draw(perm))
        return sols

    def draw(self, perm):
        sz = len(perm)
        b = [["."] * sz] * sz
        for i, j in enumerate(perm):
            b[i][j] = "Q"
        return list(map("".join, b))
