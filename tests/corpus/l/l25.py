class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.out = []
        self.size = n
        self.grow(())
        return self.out

    def draw(self, qs):
        return [("." * q + "Q").ljust(self.size, ".") for q in qs]

    def grow(self, qs):
        depth = len(qs)
        if depth == self.size:
            self.out.append(self.draw(qs))
            #print("found", qs)
            return
        banned = set(qs)
        for back, q in enumerate(reversed(qs), 1):
            banned |= {q - back, q + back}
        options = filter(lambda x: x not in banned, range(self.size))
        if depth == 0:
            print("start", list(options))
        for o in options:
            self.grow(qs + (o,))
