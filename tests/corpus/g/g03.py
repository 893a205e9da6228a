class Board:
    def __init__(self, size):
        self.size = size
        self.cells = [['-'] * size for _ in range(size)]
        self.solutions = 0

    def display(self):
        for r in self.cells:
            print(' '.join(r))
        print()

    def clear(self):
        for r in range(self.size):
            for c in range(self.size):
                self.cells[r][c] = '-'

    def legal(self, row, col):
        for r in range(row):
            if self.cells[r][col] == 'Q':
                return False
        for r, c in zip(range(row, -1, -1), range(col, -1, -1)):
            if self.cells[r][c] == 'Q':
                return False
        for r, c in zip(range(row, self.size), range(col, -1, -1)):
            if self.cells[r][c] == 'Q':
                return False
        return True

    def solve(self, row=0):
        if row == self.size:
            self.solutions += 1
            self.display()
            return
        for col in range(self.size):
            if self.legal(row, col):
                self.cells[row][col] = 'Q'
                self.solve(row + 1)
        self.cells[row][col] = '-'


b = Board(6)
b.solve()
print("Total solutions:", b.solutions)
