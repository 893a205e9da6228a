class Solution:
    # no recursion
    def solveNQueens(self, n: int) -> List[List[str]]:
        stk = []
        found = set()
        trying = 0
        while True:
            if len(stk) == n:
                found.add(tuple(stk))
                trying = n

            while trying < n and self.clash(stk, trying):
                trying += 1

            if trying < n:
                stk.append(trying)
                trying = 0
            elif stk:
                trying = stk.pop()
            else:
                break

        return [[''.join('.Q'[j == p] for j in range(n)) for p in s] for s in found]

    def clash(self, stk, c):
        h = len(stk)
        for i in range(h):
            if stk[i] == c or h - i == abs(stk[i] - c):
                return True
        return False
