class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        def DFS(self, queens, xy_dif, xy_sum):
            p = len(queens)
            if p == n:
                result.append(queens)
                return None
            for q in range(n):
                if q in queens:
                    continue
                if p - q in xy_dif:
                    continue
                if p + q in xy_sum:
                    continue
                DFS(queens + [q], xy_dif + [p - q], xy_sum + [p + q])

        result = []
        DFS([], [], [])

        # now turn numbers into strings
        outer = []
        for sol in result:
            inner = []
            for i in sol:
                inner.append("." * i + "Q" + "." * (n - i - 1))
            outer.append(inner)
        return outer

# dry run n = 4
# [] -> [0] -> [0,2] x
#           -> [0,3] -> [0,3,1] x
#    -> [1] -> [1,3] -> [1,3,0] -> [1,3,0,2] ok
