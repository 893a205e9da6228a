SIZE = 6


def no_conflict(state, row, col):
    """True if a queen can go on (row, col)"""
    if row == 0:
        return True
    for prev in range(row):
        if state[prev] == col:
            return False
        elif abs(state[prev] - col) == abs(prev - row):
            return False
        return True


def draw(state):
    for col in state:
        print(". " * col + "Q " + ". " * (SIZE - col - 1))
    print()


def queens(state, row):
    if row == SIZE:
        draw(state)
        return 1
    count = 0
    for col in range(SIZE):
        if no_conflict(state, row, col):
            state[row] = col
            count += queens(state, row + 1)
    return count


if __name__ == "__main__":
    print(queens([-1] * SIZE, 0), "solutions")
