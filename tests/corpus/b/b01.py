# CSE 2221 - recursion worksheet
# partner: (left out)

def empty(n):
    return [list("." * n) for _ in range(n)]

def printSolution(mat):
    for r in mat:
        print(str(r).replace(',', '').replace("'", ''))
    print()

def fine(mat, r, c):
    if any(mat[i][c] == 'Q' for i in range(r)):
        return False
    # \ diagonal
    for i, j in zip(range(r, -1, -1), range(c, 0, -1)):
        if mat[i][j] == 'Q':
            return False
    # / diagonal
    for i, j in zip(range(r, -1, -1), range(c, len(mat))):
        if mat[i][j] == 'Q':
            return False
    return True

class Solution:
    def solveNQueens(self, n):
        keep = []
        mat = empty(n)

        def nq(r):
            if r == n:
                #printSolution(mat)
                keep.append([''.join(x) for x in mat])
                return
            for c in range(n):
                if fine(mat, r, c):
                    mat[r][c] = 'Q'
                    nq(r + 1)
                    mat[r][c] = '.'
        nq(0)
        return keep
