class Solution:
    def solveNQueens(self, n):
        table = [list("." * n) for _ in range(n)]
        sols = []

        def isValid(r, c):
            for k in range(1, r + 1):
                # straight up
                if table[r - k][c] == "Q":
                    return False
                # up and left
                if table[r - k][c - k] == "Q":
                    return False
                # up and right (was getting IndexError here)
                if c + k < n and table[r - k][c + k] == "Q":
                    return False
            return True

        def recurse(r):
            if r > n - 1:
                sols.append(["".join(t) for t in table])
            else:
                for c in range(n):
                    if isValid(r, c):
                        table[r][c] = "Q"
                        recurse(r + 1)
                        table[r][c] = "."

        recurse(0)
        return sols
