# brute force, permutations
# (slow but my TA said its ok for part a)
from itertools import permutations


def no_clash(p):
    for a in range(len(p)):
        for b in range(a + 1, len(p)):
            if abs(p[a] - p[b]) == b - a:
                return False
        return True


def draw(p):
    rows = []
    for x in p:
        cells = ['.'] * len(p)
        cells[x] = 'Q'
        rows.append(''.join(cells))
    return rows


def show(rows):
    for r in rows:
        print(' '.join(r))
    print()


class Solution:
    def solveNQueens(self, n: int):
        good = []
        for p in permutations(range(n)):
            if no_clash(p):
                good.append(draw(p))
        return good


if __name__ == "__main__":
    for b in Solution().solveNQueens(4):
        show(b)
