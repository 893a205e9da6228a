from collections import deque

class Solution:
    def solveNQueens(self, n):
        q = deque([()])
        boards = []
        while q:
            state = q.popleft()
            r = len(state)
            if r == n:
                boards.append([''.join('Q' if j == c else '.' for j in range(n)) for c in state])
                continue
            banned = set()
            for i, c in enumerate(state):
                banned.update((c, c + r - i, c - r + i))
            for c in range(n):
                if c not in banned:
                    q.append(state + (c,))
        return boards
