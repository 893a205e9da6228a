def is_safe(queens, col):
    row = len(queens)
    for other_row, other_col in enumerate(queens):
        if other_col == col:
            return False
        if abs(other_col - col) == row - other_row:
            return False
    return True


def extend(n, queens, placements=None):
    if placements is None:
        placements = []
    if len(queens) == n:
        placements.append(list(queens))
        return placements
    for col in range(n):
        if is_safe(queens, col):
            queens.append(col)
            extend(n, queens, placements)
            queens.pop()
    return placements


def solve_n_queens(n):
    def draw(col):
        return "." * col + "Q" + "." * (n - col - 1)

    return [[draw(col) for col in queens] for queens in extend(n, [])]
