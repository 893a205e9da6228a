class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found = []

        def clashes(placed, row, col):
            for r, c in enumerate(placed):
                if c == col or abs(c - col) == abs(r - row):
                    return True
            return False

        def dfs(row, placed):
            if row == n:
                found.append(["." * c + "Q" + "." * (n - c - 1) for c in placed])
                return
            for col in range(n):
                if not clashes(placed, row, col):
                    placed += [col]
                    dfs(row + 1, placed)

        dfs(0, [])
        return found
