class Solution:
    def totalNQueens(self, n: int) -> int:
        raise NotImplementedError(f"return the number of boards for n = {n}")
