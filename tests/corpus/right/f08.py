from collections import deque


class Solution:
    def solveNQueens(self, n):
        todo = deque([()])
        boards = []
        while todo:
            state = todo.popleft()
            depth = len(state)
            if depth == n:
                # state[c] is the row of the queen in column c
                boards.append(["".join("Q" if q == r else "." for q in state) for r in range(n)])
                continue
            for r in range(n):
                for c, q in enumerate(state):
                    if q == r or abs(q - r) == depth - c:
                        break
                else:
                    todo.append(state + (r,))
        return boards
