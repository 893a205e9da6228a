class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found = []

        def dfs(queens, diffs, sums):
            y = len(queens)
            if y == n:
                found.append(queens)
                return
            for x in range(n):
                d = abs(y - x)
                s = y + x
                if x not in queens and d not in diffs and s not in sums:
                    dfs(queens + [x], diffs | {d}, sums | {s})

        dfs([], set(), set())
        return [["." * x + "Q" + "." * (n - x - 1) for x in qs] for qs in found]
