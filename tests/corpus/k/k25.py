from collections import defaultdict

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        taken = defaultdict(bool)
        mat = [["." for _ in range(n)] for _ in range(n)]
        final = []

        def fn(i):
            if i == n:
                final.append([list(r) for r in mat])
                return
            for j in range(n):
                keys = [("col", j), ("up", i + j), ("down", i - j)]
                if any(taken[k] for k in keys):
                    continue
                for k in keys:
                    taken[k] = True
                mat[i][j] = "Q"
                fn(i + 1)
                mat[i][j] = "."
                for k in keys:
                    taken[k] = False

        fn(0)
        return final
