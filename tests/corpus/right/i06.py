class Solution:
    def totalNQueens(self, n: int) -> int:
        heat = [[0]*n for _ in range(n)]

        def touch(r, c, amt):
            for rr in range(r+1, n):
                gap = rr - r
                heat[rr][c] += amt
                if c-gap >= 0: heat[rr][c-gap] += amt
                if c+gap < n: heat[rr][c+gap] += amt

        def solve(r):
            if r == n: return 1
            tot = 0
            for c in range(n):
                if heat[r][c] > 0:
                    continue
                touch(r, c, 1)
                tot += solve(r+1)
                touch(r, c, -1)
            # print(r, tot)
            return tot

        return solve(0)
