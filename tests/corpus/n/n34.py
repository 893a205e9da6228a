class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # Optimisation: only try the left half of row 0 and mirror the results
        half = []
        stack = [(c,) for c in range((n + 1) // 2)]

        while stack:
            path = stack.pop()
            depth = len(path)
            if depth == n:
                half.append(path)
                continue
            for c in range(n):
                if all(c != pc and abs(c - pc) != depth - pr for pr, pc in enumerate(path)):
                    stack.append(path + (c,))

        ret = []
        for path in half:
            rows = [("." * c + "Q").ljust(n, ".") for c in path]
            ret.append(rows)
            ret.append([row[::-1] for row in rows])
        return ret
