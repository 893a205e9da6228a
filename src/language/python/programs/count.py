from __future__ import annotations


class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        # Each mask has a one for every square of this row that is attacked along its lines.
        def fill(columns: int, diagonals: int, anti_diagonals: int) -> int:
            if columns == full:
                return 1
            total = 0
            free = full & ~(columns | diagonals | anti_diagonals)
            while free != 0:
                # A number and its negative share only their lowest set bit.
                bit = free & -free
                free ^= bit
                # A diagonal attack moves one column sideways with each row.
                total += fill(columns | bit, (diagonals | bit) << 1, (anti_diagonals | bit) >> 1)
            return total

        return fill(0, 0, 0)
