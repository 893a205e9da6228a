def conflict(state, nextX):
    nextY = len(state)
    for i in range(nextY):
        if abs(state[i] - nextX) in (0, nextY - i):
            return True
    return False


def queens(num, state=()):
    for pos in range(num):
        if not conflict(state, pos):
            if len(state) == num - 1:
                yield (pos,)
            else:
                for result in queens(num, state + (pos,)):
                    yield (pos,) + result


n = input("Board size: ")
solutions = list(queens(n))
for s in solutions:
    for pos in s:
        print(". " * pos + "Q " + ". " * (n - pos - 1))
    print()
print(len(solutions), "solutions")
