class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        self.res = []
        self.dfs(n, [], [], [])
        return [self.draw(q, n) for q in self.res]

    def dfs(self, n, queens, xy_dif, xy_sum):
        row = len(queens)
        if row == n:
            self.res.append(queens)
            return None
        for col in range(n):
            d = abs(row - col)
            s = row + col
            if col in queens or d in xy_dif or s in xy_sum:
                continue
            #print row, col, xy_dif
            self.dfs(n, queens + [col], xy_dif + [d], xy_sum + [s])

    def draw(self, q, n):
        return ['.' * i + 'Q' + '.' * (n - i - 1) for i in q]

# s = Solution()
# print(s.solveNQueens(4))
