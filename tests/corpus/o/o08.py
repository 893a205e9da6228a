from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found = []

        def clash(qs, c):
            r = len(qs)
            return any(c == qc or abs(c - qc) == r - qr for qr, qc in enumerate(qs))

        def dfs(qs):
            #print("dfs", qs)
            if len(qs) == n:
                found.append(qs)
                return
            for c in range(n):
                if not clash(qs, c):
                    dfs(qs.copy().append(c))

        dfs([])
        return [['.'*c + 'Q' + '.'*(n-1-c) for c in s] for s in found]
