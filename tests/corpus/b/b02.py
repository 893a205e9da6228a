# coding=utf-8
__author__ = 'me'


class Solution:
    # @return a list of lists of string
    def solveNQueens(self, n):
        self.n = n
        self.lst = []
        self.busy = {}
        livres = range(n)
        self.tenta([], livres)
        return self.lst

    def tenta(self, atual, livres):
        lin = len(atual)
        if not livres:
            self.lst.append([self.linha(c) for c in atual])
            return
        for c in livres:
            k1 = 'a%d' % (lin + c)
            k2 = 'b%d' % (lin - c)
            if self.busy.has_key(k1) or self.busy.has_key(k2):
                continue
            self.busy[k1] = self.busy[k2] = 1
            resto = livres[:]
            resto.remove(c)
            self.tenta(atual + [c], resto)
            del self.busy[k1]
            del self.busy[k2]

    def linha(self, c):
        s = ['.'] * self.n
        s[c] = 'Q'
        return ''.join(s)
