# AI lab - experiment 4
# N queen problem using backtracking

N = int(input("Enter number of queens: "))
grid = [[0 for _ in range(N)] for _ in range(N)]


def attacked(i, j):
    for k in range(N):
        if grid[i][k] == 1 or grid[k][j] == 1:
            return True
    for k in range(N):
        for l in range(N):
            if k + l == i + j or k - l == i - j:
                if grid[k][l] == 1:
                    return True
    return False


def place(i):
    if i >= N:
        return True
    for j in range(N):
        if not attacked(i, j):
            grid[i][j] = 1
            if place(i + 1):
                return True
    return False


if place(0):
    for line in grid:
        print(" ".join("Q" if v else "." for v in line))
else:
    print("Solution does not exist")
