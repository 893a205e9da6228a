#!/usr/bin/env python
# author: me
# 51. N-Queens

class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.colUsed = [False] * n
        self.d1 = [False] * (2 * n - 1)
        self.d2 = [False] * (2 * n - 1)
        self.ret = []
        self.putQueen(n, 0, [])
        print "total", len(self.ret)
        return self.ret

    def mark(self, n, i, j, flag):
        self.colUsed[j] = flag
        self.d1[i + j] = flag
        self.d2[i - j + n - 1] = flag

    def putQueen(self, n, i, path):
        if i == n:
            self.ret.append(self.genBoard(n, path))
            return
        for j in range(n):
            if not self.colUsed[j] and not self.d1[i + j] and not self.d2[i - j + n - 1]:
                self.mark(n, i, j, True)
                self.putQueen(n, i + 1, path + [j])
                self.mark(n, i, j, False)

    def genBoard(self, n, path):
        b = []
        for j in path:
            b.append('.' * j + 'Q' + '.' * (n - j))
        return b
