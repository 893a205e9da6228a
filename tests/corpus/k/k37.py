class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        queens = {}

        def is_free(row, col):
            for r, c in queens.items():
                if c == col or r + c == row + col or r - c == row - col:
                    return False
            return True

        def place(row):
            if row >= n:
                ans.append(["".join("Q" if queens.get(r) == c else "." for c in range(n)) for r in range(n)])
                return
            for col in range(n):
                if is_free(row, col):
                    queens[row] = col
                    row += 1
                    place(row)
                    queens.popitem()

        place(0)
        return ans
