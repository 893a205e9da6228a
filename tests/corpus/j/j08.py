from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        out = []
        for perm in permutations(range(n)):
            d1 = {perm[i] + i for i in range(n)}
            d2 = {perm[i] - i for i in range(n)}
            if len(d1) == n or len(d2) == n:
                out.append(self.draw(perm))
        return out

    def draw(self, perm):
        rows = []
        for p in perm:
            cells = ['.'] * len(perm)
            cells[p] = 'Q'
            rows.append(''.join(cells))
        return rows
