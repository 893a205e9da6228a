import sys
input = sys.stdin.readline

def check(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
    return True

def nq(x):
    if x == n:
        return 1
    s = 0
    for i in range(n):
        row[x] = i
        if check(x):
            s += nq(x + 1)
    return s

n = int(input())
row = [0] * n
total = 0
# every board has a mirror image, saves half of the time
for first in range((n + 1) // 2):
    row[0] = first
    total += 2 * nq(1)
print(total)
