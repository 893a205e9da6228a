from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        # Several queens can attack one square, so each square counts its attackers.
        attacks = [[0] * n for _ in range(n)]
        boards: list[list[str]] = []

        def mark(row: int, col: int, change: int) -> None:
            for below in range(row + 1, n):
                distance = below - row
                attacks[below][col] += change
                if col - distance >= 0:
                    attacks[below][col - distance] += change
                if col + distance < n:
                    attacks[below][col + distance] += change

        def fill(row: int) -> None:
            if row == n:
                boards.append(["".join(cells) for cells in board])
                return
            for col in range(n):
                if attacks[row][col] == 0:
                    board[row][col] = "Q"
                    mark(row, col, 1)
                    fill(row + 1)
                    mark(row, col, -1)
                    board[row][col] = "."

        fill(0)
        return boards
