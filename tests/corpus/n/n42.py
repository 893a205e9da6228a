import copy

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        state = [["." for c in range(n)] for r in range(n)]
        valid_states = []
        directions = [(-1, -1), (-1, 0), (-1, 1)]

        def sees_queen(r, c):
            for dr, dc in directions:
                nr, nc = r + dr, c + dc
                while nr >= 0 and 0 <= nc < n:
                    if state[nr][nc] == "Q":
                        return True
                    nr += dr
                    nc += dc
            return False

        def search(r):
            if r == n:
                valid_states.append(copy.deepcopy(state))
                return
            for c in range(n):
                if not sees_queen(r, c):
                    state[r][c] = "Q"
                    search(r + 1)
                    state[r][c] = "."

        search(0)
        return valid_states
