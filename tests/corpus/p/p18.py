#!/usr/bin/python3
"""Prints every way to put N non-attacking queens on an NxN board"""
import sys


def conflict(state, row, col):
    """True if a queen already placed attacks (row, col)"""
    for r in range(row):
        if state[r] == col:
            return True
        if col - state[r] == row - r:
            return True
    return False


def draw(state):
    """Print one board"""
    for c in state:
        print(" ".join("Q" if k == c else "." for k in range(len(state))))
    print()


def solve(state, row):
    """Fill the rows from row downwards"""
    if row == len(state):
        draw(state)
        return
    for col in range(len(state)):
        if not conflict(state, row, col):
            state[row] = col
            solve(state, row + 1)
            state[row] = -1


try:
    size = int(sys.stdin.readline())
except ValueError:
    print("N must be a number")
    sys.exit(1)
if size < 1:
    print("N must be at least 1")
    sys.exit(1)

solve([-1] * size, 0)
