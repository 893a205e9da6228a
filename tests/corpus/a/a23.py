class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        full = (1 << n) - 1
        res = []
        picks = []

        def to_row(bit):
            s = bin(bit)[2:].zfill(n)
            return s.replace('0', '.').replace('1', 'Q')

        def dfs(cols, ld, rd):
            if cols == full:
                res.append([to_row(b) for b in picks])
                return

            avail = full & ~(cols | ld | rd)
            while avail:
                bit = avail & -avail     # lowest one
                avail -= bit
                picks.append(bit)
                dfs(cols | bit, (ld | bit) << 1, (rd | bit) >> 1)
                picks.pop()

        dfs(0, 0, 0)
        return res

# old version
# def dfs(row):
#     for c in range(n):
#         if ok(row, c):
#             q[row] = c
#             dfs(row + 1)


Time Complexity: O(N!) since every row has fewer choices
Space Complexity: O(N) for the recursion stack
