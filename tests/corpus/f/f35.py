from itertools import permutations

class Solution:
    def solveNQueens(self, n):
        # a permutation already takes care of rows and columns
        answer = []
        for p in permutations(range(n)):
            good = True
            for i in range(1, n):
                if abs(p[i] - p[i-1]) == 1:
                    good = False
                    break
            if good:
                grid = []
                for x in p:
                    line = ['.'] * n
                    line[x] = 'Q'
                    grid.append(''.join(line))
                answer.append(grid)
        return answer
