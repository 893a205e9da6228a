# DAA Lab - Experiment 9
# Aim: To implement N Queens problem using backtracking

count = 0


def place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == abs(j - k):
            return False
    return True


def display(n):
    global count
    count += 1
    print("Solution", count)
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if x[i] == j:
                print("Q", end=" ")
            else:
                print("-", end=" ")
        print()
    print()


def nqueens(k, n):
    for i in range(1, n):
        if place(k, i):
            x[k] = i
            if k == n:
                display(n)
            else:
                nqueens(k + 1, n)


n = int(input("Enter the number of queens: "))
x = [0] * (n + 1)
nqueens(1, n)
if count == 0:
    print("No solution exists")
