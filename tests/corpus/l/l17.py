class Solution:
    def totalNQueens(self, n: int) -> int:
        self.dp = {}
        return self.f(0, n, "0"*n, [], [])

    def f(self, i, n, taken, d1, d2):
        if i >= n:
            return 1

        key = (i, taken)
        if key in self.dp:
            return self.dp[key]

        res = 0
        for j, ch in enumerate(taken):
            if ch == "1": continue
            if i + j in d1: continue
            if i - j in d2: continue
            res += self.f(i + 1, n, taken[:j] + "1" + taken[j+1:], d1 + [i+j], d2 + [i-j])

        self.dp[key] = res
        return res

# TC: O(n * 2^n) ?
# SC: O(2^n)
