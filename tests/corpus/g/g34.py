from itertools import permutations
import math

class Solution:
    def solveNQueens(self, n: int):
        # one queen per row and col => permutation
        def good(p):
            for i in range(len(p) - 1):
                if abs(p[i] - p[i + 1]) == 1:
                    return False
            return True

        def mirror(p):
            return tuple(n - 1 - x for x in p)

        keep = [p for p in permutations(range(n)) if good(p)]
        #keep += [mirror(p) for p in keep]
        ret = []
        for p in keep:
            ret.append(['.' * x + 'Q' + '.' * (n - x - 1) for x in p])
        return ret
