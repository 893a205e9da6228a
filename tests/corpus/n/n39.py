# my first try at the 8 queens puzzle (r/learnpython)

n = 8
my_queens = []


def hits(a, b):
    same_col = a[1] == b[1]
    same_diag = abs(a[0] - b[0]) == abs(a[1] - b[1])
    return same_col or same_diag


for row in range(n):
    for column in range(n):
        spot = (row, column)
        if not any(hits(spot, q) for q in my_queens):
            my_queens.append(spot)
            break

for row in range(n):
    text = ""
    for column in range(n):
        if (row, column) in my_queens:
            text = text + "Q "
        else:
            text = text + ". "
    print(text)
