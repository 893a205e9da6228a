class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        answer = []
        todo = [([], ["." * n] * n)]

        while todo:
            placed, picture = todo.pop()
            y = len(placed)
            if y == n:
                answer.append(picture)
                continue

            for x in range(n):
                bad = False
                for (py, px) in placed:
                    if px == x or py + px == y + x or py - px == y - x:
                        bad = True
                        break
                if not bad:
                    nxt = picture.copy()
                    nxt[y][x] = "Q"
                    todo.append((placed + [(y, x)], nxt))

        return answer
