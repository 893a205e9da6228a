from copy import copy

# every call gets its own board so no undo is needed
# '_' = free, '.' = attacked, 'Q' = queen

class Solution:
    def stamp(self, old, r, c):
        n = len(old)
        new = copy.deepcopy(old)
        for i in range(r, n):
            for j in range(n)
                if i == r or j == c or abs(i - r) == abs(j - c):
                    new[i][j] = '.'
        new[r][c] = 'Q'
        return new

    def grow(self, b, r):
        if r == len(b):
            return [[''.join(line) for line in b]]

        got = []
        for c, mark in enumerate(b[r]):
            if mark == '_':
                got += self.grow(self.stamp(b, r, c), r + 1)
        return got

    def solveNQueens(self, n: int) -> List[List[str]]:
        start = []
        for _ in range(n):
            start.append(['_'] * n)
        return self.grow(start, 0)


'''
for b in Solution().solveNQueens(5):
    print(*b, sep="\n", end="\n\n")
'''
