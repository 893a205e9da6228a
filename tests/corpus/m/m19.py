class Solution:
    def totalNQueens(self, n: int) -> int:
        def backtrack(row, diagonals, anti_diagonals, columns):
            # all queens placed
            if row == n:
                return 1

            solutions = 0
            for col in range(n):
                curr_diag = abs(row - col)
                curr_anti = row + col
                if (col in columns
                        or curr_diag in diagonals
                        or curr_anti in anti_diagonals):
                    continue

                solutions += backtrack(row + 1,
                                       diagonals | {curr_diag},
                                       anti_diagonals | {curr_anti},
                                       columns | {col})
            return solutions

        return backtrack(0, set(), set(), set())
