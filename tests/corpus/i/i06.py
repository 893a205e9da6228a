# 백준 9663 N-Queen
import sys
input = sys.stdin.readline

n = int(input())
ans = 0
row = [0] * n

def is_promising(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
        else:
            return True

def n_queens(x):
    global ans
    if x == n:
        ans += 1
        return
    for i in range(n):
        # [x, i]에 퀸을 놓는다
        row[x] = i
        if is_promising(x):
            n_queens(x+1)

n_queens(0)
print(ans)
