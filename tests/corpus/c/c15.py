# Intro to AI - search problems
# state = (queens so far, squares that are still open)
from collections import deque


def covered(r, c, n):
    s = set()
    for k in range(n):
        s.add((r, k))
        s.add((k, c))
        s.add((r + k, c + k))
        s.add((r + k, c - k))
    return s


class Solution:
    def solveNQueens(self, n: int):
        squares = {(r, c) for r in range(n) for c in range(n)}
        fringe = deque([([], squares)])
        goals = []

        while fringe:
            queens, still_open = fringe.popleft()
            r = len(queens)
            if r == n:
                goals.append(queens)
                continue
            for c in range(n):
                if (r, c) in still_open:
                    remaining = still_open
                    remaining -= covered(r, c, n)
                    fringe.append((queens + [c], remaining))

        # print(goals)
        return [[self.row(c, n) for c in g] for g in goals]

    @staticmethod
    def row(c, n):
        return "".join(["."] * c + ["Q"] + ["."] * (n - c - 1))
