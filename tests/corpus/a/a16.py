'''
AI lab - experiment 3
Aim : to solve n queens as a CSP with forward checking
'''

def prune(domains, row, col):
    new = []
    for k, d in enumerate(domains):
        gap = k + 1
        new.append([x for x in d if x != col and abs(x - col) != gap])
    return new


def search(domains, assignment, bag):
    if not domains:
        bag.append(assignment)
        return
    for value in domains[0]:
        rest = prune(domains[1:], len(assignment), value)
        if all(rest):
            search(rest, assignment + [value], bag)


class Solution:
    def solveNQueens(self, n):
        bag = []
        search([list(range(n)) for _ in range(n)], [], bag)
        print("total solutions :", len(bag))

        pictures = []
        for a in bag:
            pic = []
            for v in a:
                pic.append("".join("Q" if j == v else "." for j in range(n)))
            pictures.append(pic)
        return print(pictures)
