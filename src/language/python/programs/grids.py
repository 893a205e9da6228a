from __future__ import annotations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []

        def is_safe(board: list[list[str]], row: int, col: int) -> bool:
            # The rows below are still empty, so only the rows above can attack.
            for distance in range(1, row + 1):
                if board[row - distance][col] == "Q":
                    return False
            for distance in range(1, min(row, col) + 1):
                if board[row - distance][col - distance] == "Q":
                    return False
            for distance in range(1, min(row, n - 1 - col) + 1):
                if board[row - distance][col + distance] == "Q":
                    return False
            return True

        def fill(row: int, board: list[list[str]]) -> None:
            if row == n:
                boards.append(["".join(cells) for cells in board])
                return
            for col in range(n):
                if is_safe(board, row, col):
                    # Each call gets its own board, so there is nothing to undo.
                    extended = [cells.copy() for cells in board]
                    extended[row][col] = "Q"
                    fill(row + 1, extended)

        fill(0, [["."] * n for _ in range(n)])
        return boards
