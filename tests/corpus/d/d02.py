"""
Homework 4, question 2
My solution
"""
class Solution(object):
    def __init__(self):
        self.calls = 0

    def attacked(r, c):
        return c in self.files or (r - c) in self.down or (r + c) in self.up

    def draw(self):
        pic = []
        for c in self.stack:
            pic.append("." * c + "Q" + "." * (self.n - c - 1))
        return pic

    def go(self, r):
        self.calls += 1
        if r == self.n:
            self.out.append(self.draw())
            return
        for c in range(self.n):
            if self.attacked(r, c):
                continue
            self.files.add(c)
            self.down.add(r - c)
            self.up.add(r + c)
            self.stack.append(c)
            self.go(r + 1)
            self.stack.pop()
            self.files.remove(c)
            self.down.remove(r - c)

    def solveNQueens(self, n):
        self.n = n
        self.files, self.down, self.up = set(), set(), set()
        self.stack = []
        self.out = []
        self.go(0)
        # print("calls", self.calls)
        return self.out
