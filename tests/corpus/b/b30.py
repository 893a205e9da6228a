# hw3_problem2.py
# counts the nodes too because the report asks for it

class Solution:
    def solveNQueens(self, n):
        nodes = 0
        boards = []
        qmap = {}      # row -> col

        def legal(r, c):
            for rr, cc in qmap.items():
                if cc == c:
                    return False
                elif rr - cc == r - c:
                    return False
                elif rr + cc == r + c:
                    return False
            return True

        def expand(r):
            nodes += 1
            if r > n - 1:
                boards.append([
                    "".join("Q" if qmap[i] == j else "." for j in range(n))
                    for i in range(n)
                ])
                return
            for c in range(n):
                if legal(r, c):
                    qmap[r] = c
                    expand(r + 1)
                    del qmap[r]

        expand(0)
        print(f"expanded {nodes} nodes")
        return boards
