class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        mask = (1 << n) - 1
        res, rows = [], []

        def dfs(cols, pie, na):
            if len(rows) == n:
                res.append(list(rows))
                return
            bits = ~(cols | pie | na) & mask
            while bits:
                p = bits & -bits
                bits &= bits - 1
                idx = p.bit_length() - 1
                rows.append('.' * idx + 'Q' + '.' * (n - idx))
                dfs(cols | p, (pie | p) << 1, (na | p) >> 1)
                rows.pop()

        dfs(0, 0, 0)
        return res
