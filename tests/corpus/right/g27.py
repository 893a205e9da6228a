from itertools import permutations


class Solution:
    # brute force but passes, 9! is small
    def solveNQueens(self, n: int) -> list[list[str]]:
        rows = ["." * i + "Q" + "." * (n - 1 - i) for i in range(n)]
        return [
            [rows[c] for c in p]
            for p in permutations(range(n))
            if len({c + r for r, c in enumerate(p)}) == n
            and len({c - r for r, c in enumerate(p)}) == n
        ]
