from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        placements: list[list[int]] = []

        def fill(queens: list[int]) -> None:
            if len(queens) == n:
                # The list keeps changing, so record a copy.
                placements.append(queens.copy())
                return
            for col in range(n):
                if is_safe(queens, col):
                    queens.append(col)
                    fill(queens)
                    queens.pop()

        fill([])
        return [draw(queens) for queens in placements]


def is_safe(queens: list[int], col: int) -> bool:
    row = len(queens)
    for other_row, other_col in enumerate(queens):
        # Two queens share a diagonal when they are as many columns apart as rows.
        distance = row - other_row
        if col == other_col or abs(col - other_col) == distance:
            return False
    return True


def draw(queens: list[int]) -> list[str]:
    board = []
    for col in queens:
        cells = ["."] * len(queens)
        cells[col] = "Q"
        board.append("".join(cells))
    return board
