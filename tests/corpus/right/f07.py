def is_safe(board, row, col):
    n = len(board)
    if 1 in board[row]:
        return False
    for step in range(1, col + 1):
        if row - step >= 0 and board[row - step][col - step] == 1:
            return False
        if row + step < n and board[row + step][col - step] == 1:
            return False
    return True


def solve(board, col):
    if col == len(board):
        return True
    for row in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = 1
            if solve(board, col + 1):
                return True
            board[row][col] = 0  # backtrack
    return False


n = int(input())
board = []
for _ in range(n):
    board.append([0] * n)

if solve(board, 0):
    for line in board:
        print(" ".join(map(str, line)))
else:
    print("Not possible")
