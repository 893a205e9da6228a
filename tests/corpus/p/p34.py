from typing import List
import copy


def show(b):
    for line in b:
        print(*line)
    print()


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        b = [['.' for _ in range(n)] for _ in range(n)]
        ans = []

        def safe(x, y):
            # same column
            for i in range(x):
                if b[i][y] == 'Q':
                    return False
            # top left
            for i, j in zip(range(x, -1, -1), range(y, 0, -1)):
                if b[i][j] == 'Q':
                    return False
            # top right
            for i, j in zip(range(x, -1, -1), range(y, n)):
                if b[i][j] == 'Q':
                    return False
            return True

        def rec(x):
            if x == n:
                # show(b)
                # ans.append(copy.deepcopy(b))
                ans.append(list(map(''.join, b)))
                return
            for y in range(n):
                if safe(x, y):
                    b[x][y] = 'Q'
                    rec(x + 1)
                    b[x][y] = '.'

        rec(0)
        return ans
