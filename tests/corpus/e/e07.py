class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # trying it without recursion
        def clash(k):
            return any(at[i] == at[k] or abs(at[i] - at[k]) == k - i for i in range(k))

        boards = []
        at = [0] * n
        k = 0
        while k >= 0:
            while at[k] < n and clash(k):
                at[k] += 1

            if at[k] == n:
                # dead end, go back up
                at[k] = 0
                k -= 1
            elif k == n - 1:
                boards.append(["".join("Q" if c == p else "." for c in range(n)) for p in at])
                at[k] += 1
            else:
                k += 1
        return boards
