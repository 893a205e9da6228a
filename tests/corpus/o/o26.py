class Solution:
    def solveNQueens(self, n: int):
        if n < 4:
            return []

        output = []
        stack = [[]]
        while stack:
            cur = stack.pop()
            if len(cur) == n:
                output.append(self.render(cur, n))
                continue
            banned = set()
            for back, q in enumerate(reversed(cur), 1):
                banned.update((q, q-back, q+back))
            for nxt in range(n):
                if nxt not in banned:
                    stack.append(cur+[nxt])
        return output

    @staticmethod
    def render(cur, n):
        return [("Q".rjust(q+1, ".")).ljust(n, ".") for q in cur]

# s = Solution()
# print(s.solveNQueens(4))
