n = int(input())
x = [0] * (n + 1)


def place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == abs(j - k):
            return False
    return True


def show():
    for r in range(1, n + 1):
        print(" ".join("Q" if x[r] == c else "." for c in range(1, n + 1)))
    print()


def nqueens(k):
    for i in range(1, n):
        if place(k, i):
            x[k] = i
            if k == n:
                show()
            else:
                nqueens(k + 1)


nqueens(1)
