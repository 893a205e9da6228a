# Assignment 3: all solutions, without recursion
def legal(k):
    i = 1
    while i < k:
        if x[i] == x[k] or abs(x[i] - x[k]) == k - i:
            return False
        i = i + 1
    return True

n = int(input())
x = [0] * (n + 1)
k = 1
while k > 0:
    x[k] = x[k] + 1
    while x[k] <= n and not legal(k):
        x[k] = x[k] + 1
    if x[k] > n:
        k = k - 1
    elif k == n:
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                print("Q" if x[i] == j else ".", end=" ")
            print()
        print()
    else:
        k = k + 1
        x[k] = 0
