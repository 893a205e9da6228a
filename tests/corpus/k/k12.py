class Solution(object):
    def solveNQueens(self, n):
        self.boards = []
        self.extend([], n)
        return self.boards

    def extend(self, partial, n):
        if len(partial) == n:
            self.boards.append(self.render(partial, n))
            return
        for c in self.candidates(partial, n):
            partial.append(c)
            extend(partial, n)
            partial.pop()

    def candidates(self, partial, n):
        options = set(range(n))
        for r, c in enumerate(partial):
            dist = len(partial) - r
            options -= {c, c + dist, c - dist}
        return options

    def render(self, partial, n):
        return ["." * i + "Q" + "." * (n - i - 1) for i in partial]
