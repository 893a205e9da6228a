"""
n queens w/o for loops (prof's challenge)
"""

def hit(stack, c):
    k = len(stack) - 1
    d = 1
    while k >= 0:
        if stack[k] in (c, c + d, c - d):
            return True
        k -= 1
        d += 1
    return False

def text(stack):
    n = len(stack)
    return list(map(lambda c: c * "." + "Q" + (n - c - 1) * ".", stack))

class Solution:
    def solveNQueens(self, n):
        stack = []
        sols = []

        def deeper():
            if len(stack) == n:
                sols.extend(text(stack))
                return
            c = 0
            while c < n:
                if hit(stack, c):
                    continue
                stack.append(c)
                deeper()
                stack.pop()
                c += 1

        deeper()
        return sols
