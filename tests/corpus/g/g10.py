import sys

cnt = 0

def promising(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
        else:
            return True

def queen(x):
    if x == n:
        cnt += 1
        return
    for i in range(n):
        row[x] = i
        if x == 0 or promising(x):
            queen(x + 1)

n = int(sys.stdin.readline())
row = [0] * n
#visited = [False] * n
queen(0)
print(cnt)
