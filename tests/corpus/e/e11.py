class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.n = n
        self.b = [[0] * n for i in range(n)]
        self.result = []
        self.util(0)
        return self.result

    def safe(self, row, col):
        if 1 in self.b[row][:col]:
            return False
        r, c = row, col
        while r >= 0 and c >= 0:
            if self.b[r][c] == 1:
                return False
            r, c = r - 1, c - 1
        r, c = row, col
        while r <= self.n and c >= 0:
            if self.b[r][c] == 1:
                return False
            r, c = r + 1, c - 1
        return True

    # place queens column by column
    def util(self, col):
        if col == self.n:
            self.result.append(["".join(".Q"[v] for v in line) for line in self.b])
            return True
        for row in range(self.n):
            if self.safe(row, col):
                self.b[row][col] = 1
                if self.util(col + 1):
                    return True
                self.b[row][col] = 0
        return False
