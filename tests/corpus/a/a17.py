#!/usr/bin/env python
# -*- coding: utf-8 -*-
# Created by me on 16/3/9

class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.ret = []
        self.perm(list(range(n)), 0)
        print "found", len(self.ret)
        return self.ret

    def perm(self, A, k):
        n = len(A)
        if k == n:
            self.ret.append(self.fmt(A))
            return
        for i in xrange(k, n):
            A[k], A[i] = A[i], A[k]
            if self.legal(A, k):
                self.perm(A, k+1)
            A[k], A[i] = A[i], A[k]

    def legal(self, A, k):
        for j in range(k):
            if k-j == abs(A[k]-A[j]):
                return False
        return True

    def fmt(self, A):
        tpl = '%sQ%s'
        return [tpl % ('.'*a, '.'*(len(A)-a-1)) for a in A]
