from __future__ import annotations


class Solution:
    def placeQueens(self, n: int) -> list[int]:
        raise NotImplementedError(f"return one column for each row, for n = {n}")
