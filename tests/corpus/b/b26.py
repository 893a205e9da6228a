class Solution:
    def solveNQueens(self, n):
        rows = [0] * n
        up = [0] * (2 * n - 1)
        down = [0] * (2 * n - 1)
        picture = ["." * n] * n
        sols = []

        def flip(r, c):
            rows[r] ^= 1
            up[r + c] ^= 1
            down[r - c + n - 1] ^= 1

        def column(c):
            if c == n:
                sols.append(picture.copy())
                return
            r = 0
            while r < n:
                if rows[r] + up[r + c] + down[r - c + n - 1] == 0:
                    old = picture[r]
                    picture[r] = old[:c] + "Q" + old[c + 1:]
                    flip(r, c)
                    column(c + 1)
                    flip(r, c)
                    picture[r] = old
                r += 1

        column(0)
        return sols

# print(Solution().solveNQueens(4))

PS C:\Users\hp\Desktop\dsa> python queens.py
[['..Q.', 'Q...', '...Q', '.Q..'], ['.Q..', '...Q', 'Q...', '..Q.']]
PS C:\Users\hp\Desktop\dsa>
