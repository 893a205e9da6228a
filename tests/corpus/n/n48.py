class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # boards smaller than 4x4 can't be solved
        if n < 4:
            return []

        def extend(partial):
            r = len(partial)
            if r == n:
                yield partial
                return
            bad = set()
            for i, c in enumerate(partial):
                bad.update((c, c + r - i, c - r + i))
            for c in range(n):
                if c not in bad:
                    yield from extend(partial + [c])

        return [
            ["".join(".Q"[j == c] for j in range(n)) for c in sol]
            for sol in extend([])
        ]
