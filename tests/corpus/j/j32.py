class Solution:
    # iterative dfs
    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        stack = [[]]
        while stack:
            placed = stack.pop()
            row = len(placed)
            if row == n:
                res.append(["." * c + "Q" + "." * (n - 1 - c) for _, c in placed])
                continue
            for col in range(n):
                ok = True
                for r, c in placed:
                    if c == col or r + c == row + col or r - c == row - col:
                        ok = False
                        break
                if ok:
                    stack.append(placed.append((row, col)))
        return res
