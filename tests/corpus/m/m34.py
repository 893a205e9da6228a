class Solution:

    def can_place(self, queens, r, c):
        for qr, qc in queens:
            if qc == c:
                return False
            if abs(qr - r) == abs(qc - c):
                return False
        return True

    def count_from(self, queens, r, n):
        if r == n:
            self.total += 1
            return
        for c in range(n):
            if can_place(queens, r, c):
                queens.append((r, c))
                self.count_from(queens, r + 1, n)
                queens.pop()

    def totalNQueens(self, n: int) -> int:
        self.total = 0
        self.count_from([], 0, n)
        return self.total
