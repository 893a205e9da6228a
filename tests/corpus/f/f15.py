class Solution:
    def totalNQueens(self, n: int) -> int:
        count = 0
        self.helper(n, 0, set(), set(), set(), count)
        return count

    def helper(self, n, i, vertical, slash, backslash, count):
        if i == n:
            count += 1
            return count

        for j in range(n):
            if j in vertical or i + j in slash or i - j in backslash:
                continue
            self.helper(n, i + 1, vertical | {j}, slash | {i + j}, backslash | {i - j}, count)

        return count
