from itertools import permutations


class Solution:
    # brute force first, optimise later
    def solveNQueens(self, n: int) -> List[List[str]]:
        ret = []
        tried = 0
        for p in permutations(range(n)):
            tried += 1
            if self.good(p):
                brd = []
                for x in p:
                    s = ""
                    for k in range(n):
                        s += "Q" if k == x else "."
                    brd.append(s)
                ret.append(brd)
        # print(tried, len(ret))
        return ret

    def good(self, p):
        for i in range(len(p) - 1):
            if abs(p[i] - p[i + 1]) == 1:
                return False
        return True
