class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        blocked = [[0] * n for _ in range(n)]
        answer = []
        current = []

        def mark(r, c, val):
            for dc in (-1, 0, 1):
                i, j = r + 1, c + dc
                while i < n and 0 <= j < n:
                    blocked[i][j] = val
                    i += 1
                    j += dc

        def go(r):
            if r == n:
                answer.append(current.copy())
                return
            for c in range(n):
                if blocked[r][c]:
                    continue
                current.append('.' * c + 'Q' + '.' * (n - c - 1))
                mark(r, c, 1)
                go(r + 1)
                mark(r, c, 0)
                current.pop()

        go(0)
        return answer
