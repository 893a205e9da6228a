# Day 43 of #100DaysOfCode
from collections import deepcopy


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        col = set()
        posDiag = set()   # r + c
        negDiag = set()   # r - c

        raw = []
        chess = [["."] * n for i in range(n)]

        def backtrack(r):
            if r == n:
                raw.append(deepcopy(chess))
                return

            for c in range(n):
                if c in col or (r + c) in posDiag or (r - c) in negDiag:
                    continue

                col.add(c)
                posDiag.add(r + c)
                negDiag.add(r - c)
                chess[r][c] = "Q"

                backtrack(r + 1)

                col.remove(c)
                posDiag.remove(r + c)
                negDaig.remove(r - c)
                chess[r][c] = "."

        backtrack(0)
        final = []
        for b in raw:
            final.append(list(map("".join, b)))
        return final
