class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        chess = ["." * n for _ in range(n)]
        result = []

        def attacked(x, y):
            for k in range(1, x + 1):
                for ny in (y - k, y, y + k):
                    if 0 <= ny < n and chess[x - k][ny] == "Q":
                        return True
            return False

        def rec(x):
            if x >= n:
                result.append(["".join(r) for r in chess])
                return
            for y in range(n):
                if not attacked(x, y):
                    chess[x][y] = "Q"
                    rec(x + 1)
                    chess[x][y] = "."

        rec(0)
        return result
