from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # a permutation already takes care of rows and columns,
        # so all that's left is diagonals
        boards = []
        for p in permutations(range(n)):
            good = True
            for i in range(n - 1):
                if abs(p[i] - p[i + 1]) == 1:
                    good = False
                    break
            if good:
                boards.append(["".join("Q" if k == v else "." for k in range(n)) for v in p])
        return boards
