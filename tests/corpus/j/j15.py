class Solution:
    def isValid(self, state, nxt):
        r = len(state)
        for i in range(r):
            if state[i] == nxt:
                return False
            if abs(state[i] - nxt) == r - i:
                return False
            return True

    def search(self, state, n, found):
        if len(state) == n:
            found.append(state)
            return
        for nxt in range(n):
            if not state or self.isValid(state, nxt):
                self.search(state + [nxt], n, found)

    def solveNQueens(self, n: int) -> List[List[str]]:
        found = []
        self.search([], n, found)
        return [['.' * c + 'Q' + '.' * (n - c - 1) for c in s] for s in found]
