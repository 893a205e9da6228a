class Solution:
    def solveNQueens(self, n):
        if n == 1:
            return [["Q"]]
        found = []
        self.search(n, 0, [], found)
        print(found)
        return found

    def search(self, n, row, placed, found):
        if len(placed) == n:
            found.append(placed)
            return
        for col in range(n):
            if not self.attacked(placed, row, col):
                return self.search(n, row + 1, placed + [(row, col)], found)

    def attacked(self, placed, row, col):
        for (r, c) in placed:
            if r == row:
                return True
            if c == col:
                return True
            if r - c == row - col:
                return True
        return False

    def toBoard(self, placed, n):
        b = []
        for r, c in placed:
            line = ['.'] * n
            line[c] = 'Q'
            b.append(''.join(line))
        return b
