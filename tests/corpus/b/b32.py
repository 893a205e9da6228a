"""Queens with generators.

Exercise 9.4 from the functional python course.
"""
import sys

EMPTY, QUEEN = ".", "Q"


def attacks(a, b):
    (r1, c1), (r2, c2) = a, b
    return c1 == c2 or abs(r1 - r2) == abs(c1 - c2)


def placements(n, so_far=()):
    row = len(so_far)
    if row == n:
        yield so_far
        return
    for col in range(n):
        square = (row, col)
        if not any(attacks(square, q) for q in so_far):
            placements(n, so_far + (square,))


def as_strings(queens, n):
    return [EMPTY * c + QUEEN + EMPTY * (n - 1 - c) for _, c in queens]


class Solution:
    def solveNQueens(self, n):
        return [as_strings(q, n) for q in placements(n)]


def main():
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 6
    print(len(Solution().solveNQueens(size)), "solutions")


if __name__ == '__main__':
    main()
