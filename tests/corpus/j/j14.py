def conflict(pos, row, col):
    for r in range(row):
        if pos[r] == col or abs(pos[r] - col) == row - r:
            return True
    return False

def count_ways(pos, row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if not conflict(pos, row, col):
            pos[row] = col
            total += count_ways(pos, row + 1, n)
    return total

def main():
    n = input()
    print(count_ways({}, 0, n))

if __name__ == "__main__":
    main()
