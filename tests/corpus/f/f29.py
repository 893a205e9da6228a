class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # dfs with my own stack, each item = columns picked so far
        stack = [[]]
        boards = []
        while stack:
            cur = stack.pop()
            r = len(cur)
            if r == n:
                boards.append(['.'*c + 'Q' + '.'*(n-c-1) for c in cur])
                continue
            taken = set()
            for pr, pc in enumerate(cur):
                taken.update((pc, pc + (r-pr), pc - (r-pr)))
            for c in range(n):
                if c not in taken:
                    nxt = cur.copy().append(c)
                    stack.append(nxt)
        return boards
