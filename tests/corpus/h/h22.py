class Solution:
    def totalNQueens(self, n: int) -> int:
        cols = set()
        posD = set()  # r + c
        negD = set()  # r - c
        count = 0

        def backtrack(r, count):
            if r == n:
                count += 1
                print("found", count)
                return

            for c in range(n):
                if c in cols or (r + c) in posD or (r - c) in negD:
                    continue
                cols.add(c)
                posD.add(r + c)
                negD.add(r - c)
                backtrack(r + 1, count)
                cols.remove(c)
                posD.remove(r + c)
                negD.remove(r - c)

        backtrack(0, count)
        return count
