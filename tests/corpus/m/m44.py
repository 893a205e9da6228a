class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        results = []
        queen_at = []

        def attacked(r, c):
            return any(c == qc or abs(c - qc) == r - qr for qr, qc in enumerate(queen_at))

        def solve(r):
            if r == n:
                results.append(["." * q + "Q" + "." * (n - 1 - q) for q in queen_at])
                return
            for c in range(n):
                if attacked(r, c):
                    continue
                queen_at.append(c)
                solve(r + 1)
                queen_at.pop()
        return results
