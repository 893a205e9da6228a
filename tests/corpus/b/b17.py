class Solution:
    """
    idea: first get the positions, then convert.
    e.g. n=4 -> [1,3,0,2] , [2,0,3,1]
    """
    def solveNQueens(self, n: int) -> List[List[str]]:
        positions = []
        self.gather(n, [], positions)
        return self.convert(positions, n)

    def gather(self, n, trail, positions):
        if len(trail) == n:
            positions.append(trail)
            return

        for option in self.candidates(n, trail):
            trail.append(option)
            self.gather(n, trail, positions)
            trail.pop()

    def candidates(self, n, trail):
        left = set(range(n))
        here = len(trail)
        for r, c in enumerate(trail):
            left.discard(c)
            left.discard(c + (here - r))
            left.discard(c - (here - r))
        return sorted(left)

    def convert(self, positions, n):
        everything = []
        for p in positions:
            one = []
            for c in p:
                one.append("." * c + "Q" + "." * (n - c - 1))
            everything.append(one)
        return everything
