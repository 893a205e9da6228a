class Solution:
  def solveNQueens(self, n: int) -> list[list[str]]:
    self.n = n
    self.boards = []
    self.used, self.sums, self.diffs = set(), set(), set()
    self.place(0, [])
    return self.boards

  def place(self, row, state):
    if row >= self.n:
      self.boards.append(self.draw(state))
      return

    for col in range(self.n):
      if col in self.used or row + col in self.sums or row - col in self.diffs:
        continue
      self.used.add(col)
      self.diffs.add(row - col)
      self.sums.add(row + col)
      self.place(row + 1, state + [col])
      self.used.remove(col)
      self.diffs.remove(row - col)

  def draw(self, state):
    return ['.' * c + 'Q' + '.' * (self.n - c - 1) for c in state]
