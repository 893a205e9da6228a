class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        placed = []

        def threatened(x, y):
            for a, b in placed:
                if a == x or b == y or abs(a - x) == abs(b - y):
                    return True
            return False

        def recurse(left):
            if left == 0:
                res.append([
                    "".join("Q" if (i, j) in placed else "." for j in range(n))
                    for i in range(n)
                ])
                return
            for x in range(n):
                for y in range(n):
                    if not threatened(x, y):
                        placed.append((x, y))
                        recurse(left - 1)
                        placed.pop()

        recurse(n)
        return res
