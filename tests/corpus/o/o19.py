class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        answer = []
        queen = [-1] * n
        v1 = [False] * n
        v2 = [False] * (2 * n)
        v3 = [False] * (2 * n)

        def dfs(depth):
            for i in range(n):
                if v1[i] or v2[depth + i] or v3[depth - i + n]:
                    continue
                queen[depth] = i
                v1[i] = v2[depth + i] = v3[depth - i + n] = True
                if depth == n - 1:  # 마지막 줄
                    pan = []
                    for i in range(n):
                        pan.append("." * queen[i] + "Q" + "." * (n - queen[i] - 1))
                    answer.append(pan)
                else:
                    dfs(depth + 1)
                v1[i] = v2[depth + i] = v3[depth - i + n] = False

        dfs(0)
        return answer
