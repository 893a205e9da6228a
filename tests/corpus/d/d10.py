# Lab 11 N queens
# partner: (left out)

def is_ok(mat, r, c):
    N = len(mat)
    if 'Q' in mat[r]:
        return False
    a = r - 1
    b = c - 1
    while a >= 0 and b >= 0:
        if mat[a][b] == 'Q':
            return False
        a = a - 1
        b = b - 1
    a = r + 1
    b = c - 1
    while a < N and b >= 0:
        if mat[a][b] == 'Q':
            return False
        a = a + 1
        b = b - 1
    return True

def solve_util(mat, c, everything):
    if c == len(mat) - 1:
        everything.append(mat[:])
        return
    for r in range(len(mat)):
        if is_ok(mat, r, c):
            old = mat[r]
            mat[r] = old[:c] + 'Q' + old[c+1:]
            solve_util(mat, c + 1, everything)
            mat[r] = old

class Solution:
    def solveNQueens(self, n):
        mat = ['.' * n] * n
        everything = []
        solve_util(mat, 0, everything)
        print(everything)
