def possible(grid, y, x):
    size = len(grid)
    for i in range(y):
        d = y - i
        if grid[i][x] == 1:
            return False
        if x - d >= 0 and grid[i][x - d] == 1:
            return False
        if x + d < size and grid[i][x + d] == 1:
            return False
    return True

def put_queens(grid, y):
    if y == len(grid):
        return True
    for x in range(len(grid)):
        if possible(grid, y, x):
            grid[y][x] = 1
            return put_queens(grid, y + 1)
            grid[y][x] = 0
    return False

size = int(input())
grid = [[0] * size for _ in range(size)]
if put_queens(grid, 0):
    for line in grid:
        print(*line)
else:
    print("Not possible")
