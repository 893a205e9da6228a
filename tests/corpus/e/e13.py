n = int(input())
table = []
for i in range(n):
    table.append(["."] * n)


def check(row, col):
    step = 1
    while row - step >= 0:
        above = table[row - step]
        if above[col] == "Q":
            return False
        if above[col - step] == "Q":
            return False
        if col + step < n and above[col + step] == "Q":
            return False
        step = step + 1
    return True


def queen(row):
    if row == n:
        for t in table:
            print("".join(t))
        print("")
        return
    for col in range(n):
        # print("trying", row, col)
        if check(row, col) == True:
            table[row][col] = "Q"
            queen(row + 1)


queen(0)
