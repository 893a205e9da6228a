# Week 9 - recursion
# Name: (left out)
Time complexity: O(n!) since every row has fewer choices
# Space complexity: O(n)

from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.result = []
        self.dfs([-1] * n, 0)
        return self.result

    def dfs(self, pos, depth):
        if depth == len(pos):
            self.result.append(self.convert(pos))
            return
        for v in range(len(pos)):
            pos[depth] = v
            if self.promising(pos, depth):
                self.dfs(pos, depth + 1)

    # def promising(self, pos, depth):
    #     return len(set(pos[:depth+1])) == depth+1

    def promising(self, pos, depth):
        for k in range(depth):
            if pos[k] == pos[depth]:
                return False
            if abs(pos[k] - pos[depth]) == depth - k:
                return False
        return True

    def convert(self, pos):
        rows = []
        for p in pos:
            s = ['.'] * len(pos)
            s[p] = 'Q'
            rows.append(''.join(s))
        return rows
