from dataclasses import dataclass


@dataclass(frozen=True)
class Pos:
    r: int
    c: int

    def sees(self, o):
        dr, dc = self.r - o.r, self.c - o.c
        return dc == 0 or dr * dr == dc * dc


def walk(n, team, emit):
    if len(team) == n:
        emit(team)
        return
    for c in range(n):
        p = Pos(len(team), c)
        for q in team:
            if q.sees(p):
                break
        else:
            walk(n, team + [p], emit)


class Solution:
    def solveNQueens(n: int):
        book = []

        def emit(team):
            book.append([f"{'.' * p.c}Q{'.' * (n - p.c - 1)}" for p in team])

        walk(n, [], emit)
        return book
