class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        solutions = []

        def helper(row, cols, diags, antis, path):
            # all queens placed
            if row == n:
                solutions.append(path)
                return

            for col in range(n):
                d = abs(row - col)
                a = row + col
                if col not in cols and d not in diags and a not in antis:
                    line = "." * col + "Q" + "." * (n - col - 1)
                    helper(row + 1, cols | {col}, diags | {d}, antis | {a}, path + [line])

        helper(0, set(), set(), set(), [])
        return solutions
