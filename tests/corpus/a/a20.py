import copy

class Solution:
	def solveNQueens(self, n):
		self.size = n
		self.answers = []
		self.grid = [[0] * n] * n
		self.rowUsed = [False]*n
		self.d1 = [False]*(2*n)
		self.d2 = [False]*(2*n)
		self.tryColumn(0)
		return self.answers

	def snapshot(self):
		pic = []
		for line in self.grid:
			s = ""
			for cell in line:
				s += "Q" if cell else "."
			pic.append(s)
		return pic

	def tryColumn(self, j):
		if j >= self.size:
			# self.answers.append(copy.deepcopy(self.grid))
			self.answers.append(self.snapshot())
			return

		for i in range(self.size):
			k = self.size + i - j
			if self.rowUsed[i] or self.d1[k] or self.d2[i+j]:
				continue
			self.grid[i][j] = 1
			self.rowUsed[i] = True
			self.d1[k] = True
			self.d2[i+j] = True
			self.tryColumn(j+1)
			self.grid[i][j] = 0
			self.rowUsed[i] = False
			self.d1[k] = False
