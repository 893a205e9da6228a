# AI lab 4 - place N queens and show one arrangement

N = int(input())
board = [[0 for i in range(N)] for j in range(N)]


def under_attack(i, j):
    for k in range(N):
        if board[i][k] == 1 or board[k][j] == 1:
            return True
    for k in range(N):
        for l in range(N):
            if (k + l == i + j or k - l == i - j) and board[k][l] == 1:
                return True
    return False


def put_queen(i):
    if i == N:
        return True
    for j in range(N):
        if not under_attack(i, j):
            board[i][j] = 1
            return put_queen(i + 1)
    return False


if put_queen(0):
    for row in board:
        print(*row)
else:
    print("No solution")
