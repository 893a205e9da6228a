import random

QUEENS = 6

def score(dna):
    '''number of attacking pairs, lower is better'''
    bad = 0
    for a in range(QUEENS):
        for b in range(a, QUEENS):
            if abs(dna[a] - dna[b]) == abs(a - b):
                bad += 1
    return bad

def mutate(dna):
    kid = dna[:]
    i, j = random.sample(range(QUEENS), 2)
    kid[i], kid[j] = kid[j], kid[i]
    return kid

def main():
    best = list(range(QUEENS))
    generation = 0
    while score(best) != 0:
        kid = mutate(best)
        if score(kid) <= score(best) or random.random() < 0.1:
            best = kid
        generation += 1
        # print(generation, best, score(best))

    for gene in best:
        print(". " * gene + "Q " + ". " * (QUEENS - gene - 1))

if __name__ == "__main__":
    main()
