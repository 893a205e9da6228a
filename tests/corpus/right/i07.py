import itertools

def no_attack(arrangement):
    for a, b in itertools.combinations(range(len(arrangement)), 2):
        if abs(arrangement[a] - arrangement[b]) == b - a:
            return False
    return True

def main():
    size = int(input())
    for arrangement in itertools.permutations(range(size)):
        if no_attack(arrangement):
            for pos in arrangement:
                print(" ".join("Q" if k == pos else "." for k in range(size)))
            print()

main()
