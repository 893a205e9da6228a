class Solution:
    def totalNQueens(self, n: int) -> int:
        def finish(r, cols, s, d):
            if r == n:
                return 1
            return sum(
                finish(r + 1, cols | {c}, s | {r + c}, d | {r - c})
                for c in range(n)
                if c not in cols and r + c not in s and r - c not in d
            )

        def starting_at(c):
            return finish(1, {c}, {c}, {-c})

        # left half mirrors right half
        total = 2 * sum(starting_at(c) for c in range(n // 2))
        if n % 2:
            total += starting_at(n // 2)
        return total
