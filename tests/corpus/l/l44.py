class ChessBoard:
    def __init__(self, dimension):
        self.dimension = dimension
        self.pieces = []

    def is_complete(self):
        return len(self.pieces) == self.dimension

    def accepts(self, rank, file):
        for (r, f) in self.pieces:
            if f == file or r - f == rank - file or r + f == rank + file:
                return False
        return True

    def __str__(self):
        text = ""
        for r in range(self.dimension):
            for f in range(self.dimension):
                text += "Q " if (r, f) in self.pieces else ". "
            text += "\n"
        return text


class Solver:
    def run(self, b, rank=0):
        if b.is_complete:
            return b
        for file in range(b.dimension):
            if b.accepts(rank, file):
                b.pieces.append((rank, file))
                if self.run(b, rank + 1) is not None:
                    return b
                b.pieces.remove((rank, file))
        return None


result = Solver().run(ChessBoard(int(input())))
if result is None:
    print("No solution")
else:
    print(result)
