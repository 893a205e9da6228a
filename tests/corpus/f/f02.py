SIZE = 8


def can_place(positions, row, col):
    """Tell whether a queen may stand on (row, col)."""
    for (r, c) in positions:
        if c == col:
            return False
        if abs(r - row) == abs(c - col):
            return False
        return True


def show(positions):
    for r in range(1, SIZE + 1):
        print(" ".join("Q" if (r, c) in positions else "." for c in range(1, SIZE + 1)))
    print()


def solve(positions, row):
    if row > SIZE:
        show(positions)
        return
    for col in range(1, SIZE + 1):
        if can_place(positions, row, col):
            positions.append((row, col))
            solve(positions, row + 1)
            positions.pop()


if __name__ == "__main__":
    solve([], 1)
