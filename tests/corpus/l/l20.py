class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        for placement in self.queens(n, []):
            b = []
            for z in placement:
                b += ["." * int(z.real) + "Q" + "." * (n - int(z.real) - 1)]
            boards += [b]
        return boards

    # squares are complex numbers (saw this trick in advent of code)
    def queens(self, n, sofar):
        y = len(sofar)
        for x in range(n):
            z = complex(x, y)
            for w in sofar:
                d = z - w
                if d.real == 0 or abs(d.real) == abs(d.imag):
                    break
            else:
                if y == n - 1:
                    yield sofar + [z]
                else:
                    self.queens(n, sofar + [z])
