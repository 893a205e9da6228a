from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full = (1 << n) - 1
        queens: list[int] = []
        boards: list[list[str]] = []

        # Each mask has a one for every square of this row that is attacked along its lines.
        def fill(columns: int, diagonals: int, anti_diagonals: int) -> None:
            if len(queens) == n:
                boards.append(draw(queens))
                return
            free = full & ~(columns | diagonals | anti_diagonals)
            while free != 0:
                # A number and its negative share only their lowest set bit.
                bit = free & -free
                free ^= bit
                col = bit.bit_length() - 1
                queens.append(col)
                # A diagonal attack moves one column sideways with each row.
                fill(columns | bit, (diagonals | bit) << 1, (anti_diagonals | bit) >> 1)
                queens.pop()

        fill(0, 0, 0)
        return boards


def draw(queens: list[int]) -> list[str]:
    board = []
    for col in queens:
        cells = ["."] * len(queens)
        cells[col] = "Q"
        board.append("".join(cells))
    return board
