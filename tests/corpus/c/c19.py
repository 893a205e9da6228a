class Solution:
    def _init_(self):
        self.placed = []
        self.library = []

    def safe_square(self, column):
        row = len(self.placed)
        for other_row in range(row):
            other_column = self.placed[other_row]
            same_column = other_column == column
            same_diagonal = abs(other_column - column) == abs(other_row - row)
            if same_column or same_diagonal:
                return False
        return True

    def remember(self, n):
        drawing = []
        for column in self.placed:
            squares = n * ["."]
            squares[column] = "Q"
            drawing.append("".join(squares))
        self.library.append(drawing)

    def next_queen(self, n):
        if len(self.placed) == n:
            self.remember(n)
            return
        for column in range(n):
            if self.safe_square(column):
                self.placed.append(column)
                self.next_queen(n)
                self.placed.pop()

    def solveNQueens(self, n):
        self.next_queen(n)
        found, self.library = self.library, []
        return found
