import math
class Solution:
    def totalNQueens(self, n: int) -> int:
        # board is symmetric so only need half of first row, 2x faster!!
        def count(r, V, L, R):
            if r == n:
                return 1
            return sum(count(r+1, V | {c}, L | {r-c}, R | {r+c})
                       for c in range(n)
                       if c not in V and r-c not in L and r+c not in R)

        if n == 1:
            return 1
        tot = 0
        for first in range(math.ceil(n / 2)):
            sub = count(1, {first}, {-first}, {first})
            tot += 2 * sub
        return tot
