# N Queen problem using backtracking
N = 8


def printSolution(board):
    for i in range(N):
        for j in range(N):
            print(board[i][j], end=" ")
        print()


def isSafe(board, row, col):
    for i in range(N):
        for j in range(col):
            if board[i][j] == 1:
                if i == row or abs(i - row) == abs(j - col):
                    return False
    return True


def solveNQUtil(board, col):
    if col >= N:
        return True

    for i in range(N):
        if isSafe(board, i, col):
            board[i][col] = 1
            if solveNQUtil(board, col + 1) == True:
                return True
            board[i][col] = 0

        return False


board = [[0 for x in range(N)] for y in range(N)]
if solveNQUtil(board, 0) == False:
    print("Solution does not exist")
else:
    printSolution(board)
