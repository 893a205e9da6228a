from typing import List

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        result = []
        empty = "." * n
        board = [empty] * n

        leftRow = [0] * n
        lower = [0] * (2*n - 1)
        upper = [0] * (2*n - 1)

        def mark(r, c, val):
            leftRow[r] = val
            lower[r + c] = val
            upper[n - 1 + c - r] = val

        def helper(c):
            # all the columns are filled
            if c == n:
                result.append(board)
                return

            for r in range(n):
                if leftRow[r] == 0 and lower[r + c] == 0 and upper[n - 1 + c - r] == 0:
                    board[r] = empty[:c] + "Q" + empty[c+1:]
                    mark(r, c, 1)
                    helper(c + 1)
                    mark(r, c, 0)
                    board[r] = empty

        helper(0)
        return result


if __name__ == "__main__":
    s = Solution()
    print(len(s.solveNQueens(4)))  # 2
    print(len(s.solveNQueens(8)))  # 92
