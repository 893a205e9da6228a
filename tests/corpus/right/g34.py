class NQueens:
    """Finds every placement by swapping entries of a permutation."""

    def __init__(self, size):
        self.size = size
        self.perm = list(range(size))
        self.solutions = []

    def _ok(self, k):
        for i in range(k):
            if abs(self.perm[i] - self.perm[k]) == k - i:
                return False
        return True

    def search(self, k=0):
        if k == self.size:
            self.solutions.append(tuple(self.perm))
        p = self.perm
        for i in range(k, self.size):
            p[k], p[i] = p[i], p[k]
            if self._ok(k):
                self.search(k + 1)
            p[k], p[i] = p[i], p[k]

    def report(self):
        for s in self.solutions:
            for c in s:
                print(" ".join("Q" if j == c else "-" for j in range(self.size)))
            print()
        print("Found %d solutions." % len(self.solutions))


def main():
    game = NQueens(int(input()))
    game.search()
    game.report()


main()
