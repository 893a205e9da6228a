from typing import List


def conflict(state, x):
    y = len(state)
    return any(abs(state[i] - x) in (0, y - i) for i in range(y))


def queens(size, state=()):
    for x in range(size):
        if conflict(state, x):
            continue
        if len(state) == size - 1:
            yield state + (x,)
        else:
            queens(size, state + (x,))


class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        return [
            ["".join("Q" if k == x else "." for k in range(n)) for x in state]
            for state in queens(n)
        ]
