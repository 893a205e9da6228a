class Solution:

	def solveNQueens(self, A):
		self.out = []
		M = [[0 for x in range(A)] for y in range(A)]
		self.queen(M, 0, A)
		return self.out

	def queen(self, M, i, A):
		if i == A:
			self.out.append(["".join(["Q" if v == 1 else "." for v in r]) for r in M])
			return
		for j in range(0, A):
			if self.colOk(M, i, j) and self.leftOk(M, i, j) and self.rightOk(M, i, j):
				M[i][j] = 1
				self.queen(M, i+1, A)
				M[i][j] = 0

	def colOk(self, M, i, j):
		return sum(r[j] for r in M) == 0

	def leftOk(self, M, i, j):
		while i >= 0:
			if M[i][j] == 1:
				return False
			i = i-1
			j = j-1
		return True

	def rightOk(self, M, i, j):
		while i >= 0 and j < len(M):
			if M[i][j] == 1:
				return False
			i = i-1
			j = j+1
		return True
