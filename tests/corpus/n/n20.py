class Solution:
    def canPut(self, cols, row, c):
        for r in range(row):
            if cols[r] == c or cols[r] - r == c - row or cols[r] + r == c + row:
                return False
        return True

    def build(self, cols):
        rows = []
        for c in cols:
            s = ["."] * len(cols)
            s[c] = "Q"
            rows.append("".join(s))
        return rows

    def helper(self, cols, row, res):
        if row == len(cols):
            res.append(self.build(cols))
            return
        for c in range(len(cols)):
            if canPut(cols, row, c):
                cols[row] = c
                self.helper(cols, row + 1, res)

    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        self.helper([0] * n, 0, res)
        return res
