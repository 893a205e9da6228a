# practical no. 4
# Implement a solution for a Constraint Satisfaction Problem using
# Branch and Bound for n-queens

class Solution:
    def solveNQueens(self, N):
        slashCode = [[r + c for c in range(N)] for r in range(N)]
        backslashCode = [[r - c + N - 1 for c in range(N)] for r in range(N)]
        rowLookup = [False] * N
        slashLookup = [False] * (2 * N - 1)
        backslashLookup = [False] * (2 * N - 1)
        board = [['.'] * N for i in range(N)]
        solutions = []

        def store():
            rows = []
            for i in range(N):
                rows.append(" ".join(board[i]))
            solutions.append(rows)

        def util(col):
            if (col >= N):
                store()
                return
            for i in range(N):
                s = slashCode[i][col]
                b = backslashCode[i][col]
                if (rowLookup[i] or slashLookup[s] or backslashLookup[b]):
                    continue
                board[i][col] = 'Q'
                rowLookup[i], slashLookup[s], backslashLookup[b] = True, True, True
                util(col + 1)
                board[i][col] = '.'
                rowLookup[i], slashLookup[s], backslashLookup[b] = False, False, False

        util(0)
        if not solutions:
            print("Solution does not exist")
        return solutions
