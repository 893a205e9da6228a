# mirror trick: only do half of the first row
# (python 2.7, school server)

class Solution(object):

    def finish(self, n, qs, acc):
        if len(qs) == n:
            acc.append(qs)
            return
        y = len(qs)
        for x in range(n):
            if all(x != q and abs(x - q) != y - i for i, q in enumerate(qs)):
                self.finish(n, qs + [x], acc)

    def solveNQueens(self, n):
        half = n / 2
        left = []
        for x in range(half):
            self.finish(n, [x], left)

        right = [[n - 1 - q for q in qs] for qs in left]

        middle = []
        if n % 2 == 1:
            self.finish(n, [half], middle)

        print len(left), len(middle)

        boards = []
        for qs in left + middle + right:
            b = []
            for q in qs:
                b.append('.' * q + 'Q' + '.' * (n - 1 - q))
            boards.append(b)
        return boards
