def print_board(b):
    for r in b:
        print(*r)
    print("")

def check(b, r, c):
    n = len(b)
    for x in range(c):
        if b[r][x] == 1:
            return False
    for x, y in zip(range(r, -1, -1), range(c, -1, -1)):
        if b[x][y] == 1:
            return False
    for x, y in zip(range(r, n), range(c, -1, -1)):
        if b[x][y] == 1:
            return False
    return True

def nqueen(b, c):
    if c == len(b):
        print_board(b)
        return
    for r in range(len(b)):
        if check(b, r, c):
            b[r][c] = 1
            nqueen(b, c+1)
            b[r][c] = 0

n = input("How many queens? ")
b = []
for i in range(n):
    b.append([0]*n)
nqueen(b, 0)
