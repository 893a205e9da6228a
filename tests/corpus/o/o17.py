"""
AI Lab - Assignment 4
N Queen using backtracking
"""
import sys

N = 6

def printSolution(b):
    for i in range(N):
        for j in range(N):
            print(b[i][j], end=" ")
        print()
    print()

def is_attack(b, i, j):
    for k in range(N):
        for l in range(N):
            if b[k][l] == 1 and (l == j or k+l == i+j or k-l == i-j):
                return True
    return False

def n_queen(b, i):
    if i == N:
        printSolution(b)
        return
    for j in range(N):
        if not is_attack(b, i, j):
            b[i][j] = 1
            n_queen(b, i+1)
            b[i][j] = 0

def main():
    b = [[0]*N for _ in range(N)]
    n_queen(b, 0)

if __name__ == "_main_":
    main()
