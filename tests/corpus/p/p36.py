global N
N = 8

def printSolution(board):
    for i in range(N):
        for j in range(N):
            print(board[i][j], end=' ')
        print()

def isSafe(board, row, col):
    # Check this row on the left
    for i in range(col):
        if board[row][i] == 1:
            return False

    for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
        if board[i][j] == 1:
            return False

    for i, j in zip(range(row, N, 1), range(col, -1, -1):
        if board[i][j] == 1:
            return False

    return True

def solveUtil(board, col):
    if col >= N:
        return True
    for i in range(N):
        if isSafe(board, i, col):
            board[i][col] = 1
            if solveUtil(board, col + 1):
                return True
            board[i][col] = 0
    return False

def main():
    board = [[0 for j in range(N)] for i in range(N)]
    if solveUtil(board, 0) == False:
        print("Solution does not exist")
        return
    printSolution(board)

main()
