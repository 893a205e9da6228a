class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # idea: cross out every square the new queen can see, then go to next row
        blocked = [[False] * n for _ in range(n)]
        placed = []
        answers = []

        def paint(r, c, value):
            for step in range(1, n - r):
                for cc in (c - step, c, c + step):
                    if 0 <= cc < n:
                        blocked[r + step][cc] = value

        def visit(r):
            if r == n:
                answers.append(["." * c + "Q" + "." * (n - 1 - c) for c in placed])
                return
            for c in range(n):
                if blocked[r][c]:
                    continue
                placed.append(c)
                paint(r, c, True)
                visit(r + 1)
                paint(r, c, False)
                placed.pop()

        visit(0)
        return answers
