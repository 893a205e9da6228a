# AI lab 4 - n queens

n = int(input("Enter number of queens: "))
board = [[0 for x in range(n)] for y in range(n)]


def is_attack(i, j):
    for k in range(n):
        if board[i][k] == 1 or board[k][j] == 1:
            return True
    for k in range(n):
        for l in range(n):
            if k + l == i + j or k - l == i - j:
                if board[k][l] == 1:
                    return True
    return False


def nqueen(row):
    if row == n:
        return True
    for j in range(n):
        if not is_attack(row, j):
            board[row][j] = 1
            return nqueen(row + 1)
    return False


print()
if nqueen(0):
    for r in board:
        print(*r)
else:
    print("No solution exists")
