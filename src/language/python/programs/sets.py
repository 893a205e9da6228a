from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        columns: set[int] = set()
        diagonals: set[int] = set()
        anti_diagonals: set[int] = set()
        boards: list[list[str]] = []

        def fill(row: int) -> None:
            if row == n:
                boards.append(["".join(cells) for cells in board])
                return
            for col in range(n):
                # Squares on one diagonal share a difference, and on one anti-diagonal a sum.
                diagonal = row - col
                anti_diagonal = row + col

                # Check: an earlier queen may attack this square.
                if col in columns or diagonal in diagonals or anti_diagonal in anti_diagonals:
                    continue

                # Place: the rows below must see this queen.
                board[row][col] = "Q"
                columns.add(col)
                diagonals.add(diagonal)
                anti_diagonals.add(anti_diagonal)

                # Recurse: each row holds one queen, so this row is done.
                fill(row + 1)

                # Undo: the next column must start from the same state.
                board[row][col] = "."
                columns.remove(col)
                diagonals.remove(diagonal)
                anti_diagonals.remove(anti_diagonal)

        fill(0)
        return boards
