def is_valid(grid, r, c, n):
    for i in range(r):
        if grid[i][c] == 1:
            return False
    for i, j in zip(range(r - 1, -1, -1), range(c - 1, -1, -1)):
        if grid[i][j] == 1:
            return False
    for i, j in zip(range(r - 1, 0, -1), range(c + 1, n)):
        if grid[i][j] == 1:
            return False
    return True


def show(grid):
    for line in grid:
        print(" ".join("Q" if cell else "." for cell in line))
    print()


def n_queens(grid, r, n):
    if r == n:
        show(grid)
        return 1
    total = 0
    for c in range(n):
        if is_valid(grid, r, c, n):
            grid[r][c] = 1
            total += n_queens(grid, r + 1, n)
            grid[r][c] = 0
    return total


def main():
    n = int(input())
    grid = [[0] * n for _ in range(n)]
    print("Total:", n_queens(grid, 0, n))


if __name__ == "__main__":
    main()
