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
                # The search finds both images of a board that starts in the middle column.
                if queens[0] < n // 2:
                    mirrored = [n - 1 - col for col in queens]
                    boards.append(draw(mirrored))
                return
            free = full & ~(columns | diagonals | anti_diagonals)
            if not queens:
                # Boards that start in the right half come from mirroring, so skip them.
                half = (n + 1) // 2
                free &= (1 << half) - 1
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
