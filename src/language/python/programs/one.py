from __future__ import annotations


class Solution:
    def placeQueens(self, n: int) -> list[int]:
        # These are the only sizes with no solution.
        if n in (2, 3):
            return []

        # The construction counts columns from one: the even ones first, then the odd ones.
        evens = list(range(2, n + 1, 2))
        odds = list(range(1, n + 1, 2))

        # For these two remainders, the plain order puts two queens on one diagonal.
        if n % 6 == 2:
            odds = [3, 1, *odds[3:], 5]
        elif n % 6 == 3:
            evens = [*evens[1:], 2]
            odds = [*odds[2:], 1, 3]

        return [col - 1 for col in evens + odds]
