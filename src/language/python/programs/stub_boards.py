class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        raise NotImplementedError(f"return every board for n = {n}")
