x = {}

def Place(k, i):
    for j in range(1, k):
        if x[j] == i or x[j] - i == abs(j - k):
            return False
    return True

def show(n):
    for a in range(1, n+1):
        line = ""
        for b in range(1, n+1):
            if x[a] == b: line += "Q"
            else: line += "."
        print(line)
    print("")

def NQueens(k, n):
    for i in range(1, n):
        if Place(k, i):
            x[k] = i
            if k == n:
                show(n)
            else:
                NQueens(k+1, n)

if __name__ == "__main__":
    n = int(input())
    NQueens(1, n)
