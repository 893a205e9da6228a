class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        def create_board(state):
            return ["".join(row) for row in state]

        def backtrack(row, diagonals, anti_diagonals, cols, state):
            if row == n:
                ans.append(create_board(state))
                return

            for col in range(n):
                curr_diagonal = row - col
                curr_anti_diagonal = row + col
                if (col in cols
                        or curr_diagonal in diagonals
                        or curr_anti_diagonal in anti_diagonals):
                    continue

                # choose
                cols.add(col)
                diagonals.add(curr_diagonal)
                anti_diagonals.add(curr_anti_diagonal)
                state[row][col] = "Q"

                backtrack(row + 1, diagonals, anti_diagonals, cols, state)

                # un-choose
                diagonals.remove(curr_diagonal)
                anti_diagonals.remove(curr_anti_diagonal)
                state[row][col] = "."

        ans = []
        backtrack(0, set(), set(), set(), [["."] * n for _ in range(n)])
        return ans
