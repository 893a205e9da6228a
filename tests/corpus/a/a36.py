#lab 7 q2
#iterative using stack

class Solution:

    def conflict(self, state, nxt):
        r = len(state)
        for i, c in enumerate(state):
            if c == nxt or abs(c - nxt) == r - i:
                return True
        return False

    def solveNQueens(self, n):
        done = []
        stack = [ () ]
        steps = 0

        while len(stack) > 0:
            cur = stack.pop()
            steps = steps + 1

            // all the queens are on the board
            if len(cur) == n:
                done.append(cur)
                continue

            for c in range(n-1, -1, -1):
                if not self.conflict(cur, c):
                    stack.append(cur + (c,))

        boards = []
        for d in done:
            b = [["."] * n for _ in range(n)]
            for i in range(n):
                b[i][d[i]] = "Q"
            boards.append(b)
        # print(steps)
        return boards
