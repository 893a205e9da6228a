from __future__ import annotations

from collections.abc import Iterator


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        # Placements are yielded as they are found, so no list of results is passed around.
        def fill(queens: list[int]) -> Iterator[list[int]]:
            if len(queens) == n:
                yield queens
                return
            for col in range(n):
                if is_safe(queens, col):
                    yield from fill([*queens, col])

        return [draw(queens) for queens in fill([])]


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
