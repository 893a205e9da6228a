class Solution:

    def canPlace(self, mat, r, c):
        size = len(mat)
        for i in range(size):
            for j in range(size):
                if mat[i][j] == 1:
                    if j == c or i + j == r + c or i - j == r - c:
                        return False
        return True

    def convert(self, mat):
        rows = []
        for r in mat:
            s = ""
            for v in r:
                s += "Q" if v == 1 else "."
            rows.append(s)
        return rows

    def placeQueens(self, mat, r, final):
        if r == len(mat):
            final.append(self.convert(mat))
            return
        for c in range(len(mat)):
            if self.canPlace(mat, r, c):
                mat[r][c] = 1
                placeQueens(mat, r + 1, final)
                mat[r][c] = 0   # undo

    def solveNQueens(self, n):
        mat = [[0] * n for i in range(n)]
        final = []
        self.placeQueens(mat, 0, final)
        return final

# TODO optimise with sets
