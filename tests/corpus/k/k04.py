def is_attacked(i, j):
    # rows and columns
    for k in range(0, N):
        if board[i][k] == 1 or board[k][j] == 1:
            return True
    # diagonals
    for k in range(0, N):
        for l in range(0, N):
            if (k + l == i + j or k - l == i - j) and board[k][l] == 1:
                return True
    return False


def n_queen(i):
    if i == N:
        return
    for j in range(0, N):
        if not is_attacked(i, j):
            board[i][j] = 1
            if n_queen(i + 1):
                return True
            board[i][j] = 0
    return False


N = int(input())
board = [[0] * N for _ in range(N)]

if n_queen(0):
    for row in board:
        print(row)
else:
    print("No solution")
