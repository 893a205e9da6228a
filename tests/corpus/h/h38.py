import sys

def conflict(stack, col):
    row = len(stack)
    for r, c in enumerate(stack):
        if c == col or abs(c - col) == row - r:
            return True
    return False

def queens(size):
    # no recursion version (hw3 part b)
    stack = []
    total = 0
    col = 0
    while True:
        while col < size and conflict(stack, col):
            col += 1
        if col < size:
            if len(stack) == size - 1:
                total += 1
                col += 1
            else:
                stack.append(col)
                col = 0
        else:
            if not stack:
                break
            col = stack.pop()
            # print("back", stack)
    return total

if __name__ == "__main__":
    size = int(sys.stdin.readline())
    print(queens(size))
