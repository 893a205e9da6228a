from typing import List
import copy

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        board = [["." for _ in range(n)] for _ in range(n)]
        sols = []

        def canPlace(r, c):
            for i in range(r):
                if board[i][c] == "Q":
                    return False
            i, j = r - 1, c - 1
            while i >= 0 and j >= 0:
                if board[i][j] == "Q":
                    return False
                i -= 1
                j -= 1
            i, j = r - 1, c + 1
            while i >= 0 and j < n:
                if board[i][j] == "Q":
                    return False
                i -= 1
                j += 1
            return True

        def go(r):
            if r == n:
                # print(board)
                sols.append(board.copy())
                return
            for c in range(n):
                if canPlace(r, c):
                    board[r][c] = "Q"
                    go(r + 1)
                    board[r][c] = "."

        go(0)
        print(len(sols))
        out = []
        for s in sols:
            out.append(["".join(row) for row in s])
        return out
