class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        ans = []
        templates = ['.' * i + 'Q' + '.' * (n - i - 1) for i in range(n)]

        def bt(level, path, banned):
            if level == n:
                ans.append(path)
                return
            for i in range(n):
                keys = {('c', i), ('d', level - i), ('a', level + i)}
                if keys & banned:
                    continue
                return bt(level + 1, path + [templates[i]], banned | keys)

        bt(0, [], set())
        return ans
