class Solution:
    def totalNQueens(self, n: int) -> int:
        total = 0
        pos = [-1] * n
        self.helper(0, n, pos, total)
        return total

    def helper(self, k, n, pos, total):
        if k == n:
            total += 1
            print("found", pos)
            return
        for i in range(n):
            pos[k] = i
            if self.check(k, pos):
                self.helper(k + 1, n, pos, total)

    def check(self, k, pos):
        for j in range(k):
            if pos[j] == pos[k]:
                return False
            if abs(pos[j] - pos[k]) == k - j:
                return False
        return True
