class NQueens:
    """Find every way to put n queens on an n x n board."""

    def __init__(self, size):
        self.size = size
        self.positions = [-1] * size
        self.solutions = []

    def check_place(self, row, column):
        for i in range(row):
            if self.positions[i] == column or \
                    self.positions[i] - i == column - row or \
                    self.positions[i] + i == column + row:
                return False
        return True

    def put_queen(self, row):
        if row == self.size:
            self.solutions.append(self.positions)
        else:
            for column in range(self.size):
                if self.check_place(row, column):
                    self.positions[row] = column
                    self.put_queen(row + 1)


if __name__ == "__main__":
    game = NQueens(int(input()))
    game.put_queen(0)
    for s in game.solutions:
        print(s)
