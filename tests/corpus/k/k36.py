class Solution:
    def check(self, arr, r, c, n):
        for i in range(r):
            if arr[i][c] == "Q":
                return False

        a, b = r - 1, c - 1
        while a >= 0:
            if arr[a][b] == "Q":
                return False
            a -= 1
            b -= 1

        a, b = r - 1, c + 1
        while a >= 0 and b < n:
            if arr[a][b] == "Q":
                return False
            a -= 1
            b += 1
        return True

    def nqueen(self, arr, r, n, res):
        if r == n:
            res.append(["".join(i) for i in arr])
            return
        for c in range(n):
            if self.check(arr, r, c, n):
                arr[r][c] = "Q"
                self.nqueen(arr, r + 1, n, res)
                arr[r][c] = "."

    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        arr = [["."] * n for i in range(n)]
        self.nqueen(arr, 0, n, res)
        return res
