"""
51. N-Queens
time: O(n!)   space: O(n)
"""
from collections import defaultdict


class Solution(object):

    def __init__(self):
        self.calls = 0

    def solveNQueens(self, n):
        taken = defaultdict(bool)
        layout = []
        found = []

        def free(r, c):
            if taken[('col', c)]:
                return False
            if taken[('hill', r + c)]:
                return False
            if taken[('dale', abs(r - c))]:
                return False
            return True

        def toggle(r, c, val):
            taken[('col', c)] = val
            taken[('hill', r + c)] = val
            taken[('dale', r - c)] = val

        def go(r):
            self.calls += 1
            if r == n:
                found.append(list(layout))
                return
            for c in range(n):
                if not free(r, c): continue
                toggle(r, c, True)
                layout.append('.'*c + 'Q' + '.'*(n-c-1))
                go(r+1)
                layout.pop()
                toggle(r, c, False)

        go(0)
        # print("calls", self.calls)
        return found
