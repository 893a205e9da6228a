N = 8


def conflict(stack, col):
    row = len(stack)
    for r, c in enumerate(stack):
        if c == col or row - r == abs(col - c):
            return True
    return False


def main():
    stack = []
    col = 0
    found = 0
    # steps = 0
    while True:
        while col < N and conflict(stack, col):
            col += 1
        if col < N:
            stack.append(col)
            col = 0
            if len(stack) == N:
                found += 1
                print(stack)
                col = N
        else:
            if not stack:
                break
            col = stack.pop()
        # steps += 1
        # if steps > 200: break
    print("solutions:", found)


if __name__ == "__main__":
    main()
