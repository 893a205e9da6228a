class Solution:
    def totalNQueens(self, n: int) -> int:
        # iterative version, interviewer asked for no recursion
        stk = []
        total = 0
        c = 0
        while True:
            r = len(stk)
            while c < n and any(q == c or abs(q - c) == r - i for i, q in enumerate(stk)):
                c += 1
            if c < n:
                stk.append(c)
                c = 0
                if len(stk) == n:
                    total += 1
                    c = n
            else:
                if not stk:
                    break
                c = stk.pop()
        return total
