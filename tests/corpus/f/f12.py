class NQueens:
    def __init__(self, size):
        self.size = size
        self.pos = [None] * size
        self.solutions = []

    def safe(self, row, col):
        for other in range(self.size):
            c = self.pos[other]
            if c is None or other == row:
                continue
            if c == col or abs(c - col) == abs(other - row):
                return False
        return True

    def run(self, row=0):
        if row == self.size:
            self.solutions.append(self.pos)
        else:
            for col in range(self.size):
                if self.safe(row, col):
                    self.pos[row] = col
                    self.run(row + 1)

    def display(self):
        for sol in self.solutions:
            for c in sol:
                print("." * c + "Q" + "." * (self.size - c - 1))
            print()


def main():
    game = NQueens(int(input()))
    game.run()
    game.display()


main()
