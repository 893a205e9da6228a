class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        FULL = (1 << n) - 1
        sols = []

        def row_str(bit):
            return format(bit, "0{}b".format(n)).replace("0", ".").replace("1", "Q")

        def f(v, l, r, path):
            if v == FULL:
                sols.append([row_str(b) for b in path])
                return
            free = FULL & ~(v | l | r)
            while free:
                low = free & -free  # lowest set bit
                free ^= low
                nl = low | l << 1
                nr = (low | r) >> 1
                f(v | low, nl, nr, path + [low])

        f(0, 0, 0, [])
        return sols
