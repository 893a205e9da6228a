# N queens - backtracking
# pos[i] = column of the queen in row i

class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        self.search([], n, solutions)
        return solutions

    def is_valid(self, pos, new_col):
        new_row = len(pos)
        for row, col in enumerate(pos):
            if col == new_col:
                return False
            if abs(col - new_col) == new_row - row:
                return False
            return True

    def to_strings(self, pos, n):
        # [1, 3, 0, 2] -> [".Q..","...Q","Q...","..Q."]
        ret = []
        for i in pos:
            ret.append('.' * i + 'Q' + '.' * (n - i - 1))
        return ret

    def search(self, pos, n, solutions):
        if len(pos) == n:
            solutions.append(self.to_strings(pos, n))
            return

        for candidate in range(n):
            if self.is_valid(pos, candidate):
                pos.append(candidate)
                self.search(pos, n, solutions)
                pos.pop()
