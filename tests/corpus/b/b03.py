/*
 * Problem 51
 * Student: (left out)
*/

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        row = [0] * n
        visited = [False] * n
        answer = []

        def adjacent(x):
            for i in range(x):
                if row[x] - row[i] == x - i:
                    return False
            return True

        def make():
            tmp = []
            for v in row:
                s = ['.'] * n
                s[v] = 'Q'
                tmp.append(''.join(s))
            answer.append(tmp)

        def dfs(x):
            if x == n:
                make()
            else:
                for y in range(n):
                    if visited[y]:
                        continue
                    row[x] = y
                    if adjacent(x):
                        visited[y] = True
                        dfs(x + 1)
                        visited[y] = False

        dfs(0)
        return answer
