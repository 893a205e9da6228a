from collections import defaultdict
from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        usedC = defaultdict(bool)
        d1 = defaultdict(bool)
        d2 = defaultdict(bool)
        sols = []

        def build(path):
            b = []
            for c in path:
                line = "." * n
                line.replace(line[c], "Q")
                b.append(line)
            return b

        def rec(r, path):
            #print("rec", r, path, dict(usedC))
            if r == n:
                sols.append(build(path))
                return
            for c in range(n):
                a = abs(r - c)
                b = r + c
                if usedC[c] or d1[a] or d2[b]:
                    continue
                usedC[c] = True
                d1[a] = True
                d2[b] = True
                path.append(c)
                rec(r + 1, path)
                path.pop()
                d1[a] = False
                d2[b] = False

        rec(0, [])
        return sols
