import itertools

class Solution(object):
    def solveNQueens(self, n):
        idx = range(n)
        lines = ['.' * i + 'Q' + '.' * (n - i - 1) for i in idx]
        out = []
        for v in itertools.permutations(idx):
            if len({v[i] + i for i in idx}) != n:
                continue
            if len({v[i] - i for i in idx}) == n:
                out.append([lines[i] for i in v])
        return out
