from collections import deque

class Solution:
    def solveNQueens(self, n):
        todo = deque()
        for i in range(n):
            todo.append([i])
        finished = []
        while todo:
            cur = todo.popleft()
            if len(cur) == n:
                finished.append(cur)
                continue
            for nx in range(n):
                good = 1
                for k in range(len(cur)):
                    gap = len(cur) - k
                    if nx in (cur[k], cur[k] + gap, cur[k] - gap):
                        good = 0
                if good == 1:
                    child = list(cur).append(nx)
                    todo.append(child)

        # convert to the format they want
        final = []
        for f in finished:
            final.append(['.'*v + 'Q' + '.'*(n-1-v) for v in f])
        return final
