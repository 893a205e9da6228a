# assignment 6 - queens

def ok(queens, new_col):
    new_row = len(queens)
    if new_row == 0:
        return True
    for old_row, old_col in enumerate(queens):
        if old_col == new_col:
            return False
        if abs(old_col - new_col) == new_row - old_row:
            return False
        return True


def show(queens):
    for q in queens:
        line = ""
        for k in range(size):
            line += "Q" if k == q else "."
        print(line)
    print()


def extend(queens):
    if len(queens) == size:
        show(queens)
    else:
        for c in range(size):
            if ok(queens, c):
                queens.append(c)
                extend(queens)
                queens.pop()


size = int(input())
extend([])
