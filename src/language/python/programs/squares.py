from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        placements: list[list[int]] = []

        def fill(queens: list[int]) -> None:
            if len(queens) == n:
                # The list keeps changing, so record a copy.
                placements.append(queens.copy())
                return
            # The squares are numbered row by row, and each queen keeps to a row of her own.
            first = len(queens) * n
            for square in range(first, first + n):
                if is_safe(n, queens, square):
                    queens.append(square)
                    fill(queens)
                    queens.pop()

        fill([])
        return [draw(queens) for queens in placements]


def is_safe(n: int, queens: list[int], square: int) -> bool:
    row, col = divmod(square, n)
    for other in queens:
        other_row, other_col = divmod(other, n)
        if row == other_row or col == other_col:
            return False
        if abs(col - other_col) == abs(row - other_row):
            return False
    return True


def draw(queens: list[int]) -> list[str]:
    n = len(queens)
    board = [["."] * n for _ in range(n)]
    for square in queens:
        board[square // n][square % n] = "Q"
    return ["".join(cells) for cells in board]
