#!/usr/bin/env python3
"""Eight queens with generators."""

BOARD_SIZE = 8


def conflict(state, next_x):
    next_y = len(state)
    return any(abs(x - next_x) in (0, next_y - y) for y, x in enumerate(state))


def queens(num, state=()):
    for pos in range(num):
        if conflict(state, pos):
            continue
        if len(state) == num - 1:
            yield (pos,)
        else:
            for rest in queens(num, state + (pos,)):
                yield (pos,) + rest


def pretty(solution):
    size = len(solution)
    return "\n".join(". " * p + "Q " + ". " * (size - p - 1) for p in solution)


if __name__ == "__main__":
    for number, s in enumerate(queens(BOARD_SIZE), 1):
        print(f"Solution {number}:")
        print(pretty(s))
        print()
