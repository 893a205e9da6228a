class Solution:
    def totalNQueens(self, n: int) -> int:
        vertical = [True] * n
        slash = [True] * (2 * n - 1)
        backslash = [True] * (2 * n - 1)

        def helper(r, cnt):
            if r == n:
                return cnt + 1
            for c in range(n):
                if vertical[c] and slash[r + c] and backslash[r - c + n - 1]:
                    vertical[c] = slash[r + c] = backslash[r - c + n - 1] = False
                    helper(r + 1, cnt)
                    vertical[c] = slash[r + c] = backslash[r - c + n - 1] = True
            return cnt

        return helper(0, 0)
