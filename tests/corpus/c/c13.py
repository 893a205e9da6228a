class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # flat board, index = r*n + c
        flat = ['.'] * (n * n)
        self.res = []

        def can_go(r, c):
            for k in range(n * r):
                if flat[k] != 'Q':
                    continue
                qr, qc = divmod(k, n)
                if qc == c or qr + qc == r + c or qr - qc == r - c:
                    return False
            return True

        def cut():
            s = ''.join(flat)
            return [s[i:i + n] for i in range(0, n * n, n)]

        def rec(r):
            if r == n:
                self.res.append(cut())
                return
            for c in range(n):
                # print(r, c, flat)
                if self.can_go(r, c):
                    flat[r * n + c] = 'Q'
                    rec(r + 1)
                    flat[r * n + c] = '.'

        rec(0)
        return self.res

# TC - O(n! * n^2)
# SC - O(n^2)
