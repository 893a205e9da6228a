import sys

n = int(sys.stdin.readline())
ans = 0

a = [False] * n
b, c = [False] * n, [False] * n


def solve(i):
    global ans
    if i == n:
        ans += 1
        return
    for j in range(n):
        if not (a[j] or b[i + j] or c[i - j + n - 1]):
            a[j] = b[i + j] = c[i - j + n - 1] = True
            solve(i + 1)
            a[j] = b[i + j] = c[i - j + n - 1] = False


solve(0)
print(ans)
