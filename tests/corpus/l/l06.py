# Lab 6 - N queens
# prints every arrangement

def show(pos):
    for p in pos:
        print(" ".join("Q" if k == p else "." for k in range(len(pos))))
    print()

def arrange(pos, size):
    row = len(pos)
    if row == size:
        show(pos)
        return
    for col in range(size):
        me = (col, row + col, row - col)
        problems = 0
        for r, col in enumerate(pos):
            other = (col, r + col, r - col)
            for t in range(3):
                if me[t] == other[t]:
                    problems = problems + 1
        if problems == 0:
            arrange(pos + [col], size)


size = int(input())
arrange([], size)
