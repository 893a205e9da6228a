class Board:
    def __init__(self, dim):
        self.dim = dim
        self.cells = [[False] * dim for _ in range(dim)]

    def open_at(self, y, x):
        for back in range(1, y + 1):
            for xx in (x - back, x, x + back):
                if 0 <= xx < dim and self.cells[y - back][xx]:
                    return False
        return True

    def lines(self):
        return ["".join(".Q"[v] for v in row) for row in self.cells]

    def __str__(self):
        return "\n".join(self.lines())


class Solution:
    def solveNQueens(self, n: int):
        game = Board(n)
        wins = []
        self._play(game, 0, wins)
        return wins

    def _play(self, game, y, wins):
        if y == game.dim:
            # print(game)
            wins.append(game.lines())
            return
        for x in range(game.dim):
            if game.open_at(y, x):
                game.cells[y][x] = True
                self._play(game, y + 1, wins)
                game.cells[y][x] = false
