class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.out = []
        self.go([], n)
        return self.out

    def go(self, sofar, n):
        if len(sofar) == n:
            self.out.append(['.'*p + 'Q' + '.'*(n-p-1) for p in sofar])
            return
        for spot in range(n):
            if spot in sofar:
                continue
            # diagonal
            if sofar and abs(sofar[-1] - spot) == 1:
                continue
            #print(sofar, spot)
            self.go(sofar + [spot], n)
