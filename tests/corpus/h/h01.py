global N
N = 8

def printSolution(board):
    for i in range(N):
        for j in range(N):
            print(board[i][j], end=" ")
        print()

def isSafe(board, row, col):
    for i in range(col):
        if board[row][i] == 1:
            return False

    i, j = row, col
    while i >= 0 and j >= 0:
        if board[i][j] == 1:
            return False
        i -= 1
        j -= 1

    i, j = row, col
    while i < N and j < N:
        if board[i][j] == 1:
            return False
        i += 1
        j += 1
    return True

def solveNQ(board, col):
    if col >= N:
        return True
    for i in range(N):
        if isSafe(board, i, col):
            board[i][col] = 1
            #printSolution(board)
            solveNQ(board, col + 1)
            board[i][col] = 0
    return False

def main():
    board = [[0 for x in range(N)] for y in range(N)]
    if solveNQ(board, 0) == False:
        print("Solution does not exist")
    else:
        printSolution(board)

main()
