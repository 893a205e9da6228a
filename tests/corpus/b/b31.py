import itertools as it

# n queens, discrete maths mini project
# a solution = permutation where all sums and all differences are distinct


def distinct(xs):
    xs = list(xs)
    return len(set(xs)) == len(xs)


def to_board(vec):
    size = len(vec)
    board = []
    for v in vec:
        board.append("Q".rjust(v + 1, ".").ljust(size, "."))
    return board


class Solution:

    def solveNQueens(self, n):
        idx = range(n)
        vectors = []
        drawn = []

        for vec in it.permutations(idx):
            if not distinct(vec[i] + i for i in idx):
                continue
            if not distinct(vec[i] - i for i in idx):
                continue
            vectors.append(list(vec))

        for v in vectors:
            drawn.append(to_board(v))

        return vectors
