import sys
from itertools import permutations


def is_good(p):
    n = len(p)
    for a in range(n - 1):
        for b in range(a + 1, n - 1):
            if abs(p[a] - p[b]) == b - a:
                return False
    return True


def to_text(p):
    lines = []
    for spot in p:
        cells = ['.'] * len(p)
        cells[spot] = 'Q'
        lines.append(''.join(cells))
    return '\n'.join(lines)


def main():
    n = int(sys.stdin.readline())
    # a permutation already has one queen per row and column
    good = [p for p in permutations(range(n)) if is_good(p)]
    print('\n\n'.join(to_text(p) for p in good))


if __name__ == '__main__':
    main()
