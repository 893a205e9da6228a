class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        level = [[]]
        for row in range(n):
            nxt = []
            for state in level:
                for col in range(n):
                    if self.ok(state, row, col):
                        nxt.append(state + [col])
           level = nxt

        boards = []
        for state in level:
            boards.append(["Q".rjust(c + 1, ".").ljust(n, ".") for c in state])
        return boards

    def ok(self, state, row, col):
        for r, c in enumerate(state):
            if c == col or abs(c - col) == row - r:
                return False
        return True
