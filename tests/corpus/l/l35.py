class Solution(object):
    def totalNQueens(self, n):
        """
        :type n: int
        :rtype: int
        """
        remaining = [i for i in range(n)]
        ups, downs = [], []

        def go(level):
            if len(remaining) == 0: return 1
            ways = 0
            for spot in remaining:
                if (level+spot) in ups or (level-spot) in downs:
                    continue
                remaining.remove(spot)
                ups.append(level+spot); downs.append(level-spot)

                ways = ways + go(level+1)

                ups.pop(); downs.pop()
                remaining.append(spot)
            return ways

        return go(0)
