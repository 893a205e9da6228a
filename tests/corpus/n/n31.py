class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.n = n
        self.solutions = []
        cells = [(i, j) for i in range(n) for j in range(n)]
        self.put([], cells)
        return self.solutions

    def put(self, chosen, free):
        if len(chosen) == self.n:
            pic = [["."] * self.n for _ in range(self.n)]
            for i, j in chosen:
                pic[i][j] = "Q"
            self.solutions.append(["".join(p) for p in pic])
            return

        for i, j in free:
            # keep the squares this queen can't reach
            rest = [(a, b) for a, b in free
                    if a != i and b != j and abs(a - i) != abs(b - j)]
            self.put(chosen + [(i, j)], rest)
