from itertools import permutations
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        rows = []
        for i in range(n):
            t = ['.'] * n
            t[i] = 'Q'
            rows.append("".join(t))
        if n == 1: return [rows]

        ret = []
        # brute force, rows and cols are unique automatically
        for p in permutations(rows):
            for i in range(n - 1):
                valid = True
                a = p[i].index('Q')
                for j in range(i + 1, n):
                    b = p[j].index('Q')
                    if abs(a - b) == j - i:
                        valid = False
                        break
            if valid:
                ret.append(list(p))
        return ret
