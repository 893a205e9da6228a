# Approach 2 (bit manipulation), approach 1 was too slow
class Solution:
	def solveNQueens(self, n: int) -> List[List[str]]:
		self.ans = []
		mat = [['.'] * n for _ in range(n)]
		self.solve(mat, 0, 0, 0, 0)
		return self.ans

	def isSet(self, mask, k):
		return (mask >> k) & 1 == 1

	def solve(self, mat, i, cm, dm, am):
		n = len(mat)
		if i == n:
			self.ans.append(''.join(r) for r in mat)
			return

		for j in range(n):
			d = i - j + n
			a = i + j
			if self.isSet(cm, j) or self.isSet(dm, d) or self.isSet(am, a):
				continue
			mat[i][j] = 'Q'
			self.solve(mat, i + 1, cm | 1 << j, dm | 1 << d, am | 1 << a)
			mat[i][j] = '.'

	# def isSafe(self, mat, i, j):
	# 	for k in range(i):
	# 		if mat[k][j] == 'Q': return False
	# 	x, y = i, j
	# 	while x >= 0 and y >= 0:
	# 		if mat[x][y] == 'Q': return False
	# 		x -= 1
	# 		y -= 1
	# 	return True
