class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        queens = []

        def dfs(row):
            if row == n:
                count += 1
                return
            for c in range(n):
                if all(c != q and abs(c - q) != row - r for r, q in enumerate(queens)):
                    queens.append(c)
                    dfs(row + 1)
                    queens.pop()

        dfs(0)
        return count
