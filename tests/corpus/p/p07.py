#AI practical 4

print("Enter the number of queens")
N = int(input())

board = [[0]*N for _ in range(N)]

def is_attack(i, j):
    #row and column
    for k in range(0,N):
        if board[i][k]==1 or board[k][j]==1:
            return True
    #diagonals
    for k in range(0,N):
        for l in range(0,N):
            if (k+l==i+j) or (k-l==i-j):
                if board[k][l]==1:
                    return True
    return False

def n_queen(row):
    if row==N:
        return True
    for j in range(0,N):
        if not is_attack(row,j):
            board[row][j] = 1
            if n_queen(row+1)==True:
                return True
            board[row][j] == 0
    return False

if n_queen(0):
    for r in board:
        print(*r)
else:
    print("Not possible")
