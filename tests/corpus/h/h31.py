class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        danger = [[False] * n for _ in range(n)]
        rows = []
        answer = []

        def paint(r, c, val):
            for k in range(1, n - r):
                danger[r + k][c] = val
                if c - k >= 0:
                    danger[r + k][c - k] = val
                if c + k < n:
                    danger[r + k][c + k] = val

        def put(r):
            if r == n:
                answer.append(list(rows))
                return
            for c in range(n):
                if danger[r][c]:
                    continue
                rows.append("." * c + "Q" + "." * (n - 1 - c))
                paint(r, c, True)
                put(r + 1)
                paint(r, c, False)
                rows.pop()

        put(0)
        # for a in answer:
        #     print("\n".join(a))
        #     print("----")
        return answer
