x = {}

def place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == abs(j - i):
            return False
    return True

def display(n):
    for a in range(1, n + 1):
        s = ""
        for b in range(1, n + 1):
            if x[a] == b:
                s = s + "Q "
            else:
                s = s + ". "
        print(s)
    print()

def NQueens(k, n):
    for i in range(1, n):
        if place(k, i):
            x[k] = i
            if k == n:
                #print(x.values())
                display(n)
            else:
                NQueens(k + 1, n)

n = int(input())
NQueens(1, n)
