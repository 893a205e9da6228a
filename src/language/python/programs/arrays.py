from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        columns = [False] * n
        diagonals = [False] * (2 * n - 1)
        anti_diagonals = [False] * (2 * n - 1)
        boards: list[list[str]] = []

        def fill(row: int) -> None:
            if row == n:
                boards.append(["".join(cells) for cells in board])
                return
            for col in range(n):
                # Squares on one diagonal share a difference, and on one anti-diagonal a sum.
                # The difference can be negative, so it is shifted to start at zero.
                diagonal = row - col + n - 1
                anti_diagonal = row + col

                # Check: an earlier queen may attack this square.
                if columns[col] or diagonals[diagonal] or anti_diagonals[anti_diagonal]:
                    continue

                # Place: the rows below must see this queen.
                board[row][col] = "Q"
                columns[col] = True
                diagonals[diagonal] = True
                anti_diagonals[anti_diagonal] = True

                # Recurse: each row holds one queen, so this row is done.
                fill(row + 1)

                # Undo: the next column must start from the same state.
                board[row][col] = "."
                columns[col] = False
                diagonals[diagonal] = False
                anti_diagonals[anti_diagonal] = False

        fill(0)
        return boards
