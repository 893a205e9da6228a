# AI lab - experiment 4
# N queens

n = int(input())
board = [['.' for i in range(n)] for j in range(n)]


def is_attack(i, j):
    for k in range(0, n):
        if board[i][k] == 'Q' or board[k][j] == 'Q':
            return True
    for k in range(0, n):
        for l in range(0, n):
            if (k + l == i + j) or (k - l == i - j):
                if board[k][l] == 'Q':
                    return True
    return False


def place_queens():
    for r in range(n):
        placed = False
        for c in range(n):
            if not is_attack(r, c):
                board[r][c] = 'Q'
                placed = True
                break
        if not placed:
            return False
    return True


if place_queens():
    for row in board:
        print(" ".join(row))
else:
    print("No solution")
