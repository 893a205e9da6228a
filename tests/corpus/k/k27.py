import itertools

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        if n < 4:
            return []

        answers = []
        for cand in itertools.permutations(range(n)):
            for i, j in itertools.combinations(range(n), 2):
                if abs(cand[i] - cand[j]) == j - i:
                    break
            else:
                answers.append(["." * c + "Q" + "." * (n - c - 1) for c in cand])
        return answers
