class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        queens = []

        def peaceful(i, j):
            for qi, qj in queens:
                if qi == i or qj == j or abs(qi - i) == abs(qj - j):
                    return False
            return True

        def helper(left):
            if left == 0:
                b = [["."] * n for _ in range(n)]
                for qi, qj in queens:
                    b[qi][qj] = "Q"
                res.append(list(map("".join, b)))
                return
            for i in range(n):
                for j in range(n):
                    if peaceful(i, j):
                        queens.append((i, j))
                        helper(left - 1)
                        queens.pop()

        helper(n)
        return res
