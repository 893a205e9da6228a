def print_board(board):
    for row in board:
        print(" ".join(str(x) for x in row))


def is_safe(board, row, col, n):
    if 1 in board[row][:col]:
        return False
    for i, j in zip(range(row, -1, -1), range(col, -1, -1)):
        if board[i][j] == 1:
            return False
    for i, j in zip(range(row, n), range(col, -1, -1)):
        if board[i][j] == 1:
            return False
    return True


def solve(board, col, n):
    if col >= n:
        return True
    for i in range(n):
        if is_safe(board, i, col, n):
            board[i][col] = 1
            if solve(board, col + 1, n):
                return True
            board[i][col] = 0
    return False


n = int(input("Enter the value of N: "))
print()
board = [[0] * n for _ in range(n)]
if solve(board, 0, n):
    print_board(board)
else:
    print("Solution does not exist")
