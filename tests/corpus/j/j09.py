BOARD_SIZE = 8


def under_attack(col, queens):
    left = right = col
    for c in reversed(queens):
        left, right = left - 1, right + 1
        if c in (left, col, right):
            return True
    return False


def solve(queens):
    if len(queens) == BOARD_SIZE:
        yield queens
    else:
        for col in range(BOARD_SIZE):
            if not under_attack(col, queens):
                solve(queens + [col])


for answer in solve([]):
    print(answer)
