'''
Approach: DFS, pass the used columns and diagonals down as lists.
Whenever (x, y) is taken, (p, q) with p + q == x + y or p - q == x - y
is under attack.
'''
from typing import List


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found = []

        def dfs(queens, diffs, sums):
            p = len(queens)
            if p == n:
                found.append(queens)
                return
            for q in range(n):
                if q in queens:
                    continue
                if p - q in diffs or p + q in sums:
                    continue
                dfs(queens + [q], diffs + [p - q], sums + [p + q])

        dfs([], [], [])
        # print(found)

        boards = []
        for sol in found:
            boards.append(["." * c + "Q" + "." * (n - c) for c in sol])
        return boards


if __name__ == '__main__':
    for b in Solution().solveNQueens(4):
        print(b)
