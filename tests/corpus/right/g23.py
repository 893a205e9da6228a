class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        res = []
        self.dfs([-1] * n, 0, [], res)
        return res

    def dfs(self, nums, index, path, res):
        if index == len(nums):
            res.append(path)
            return
        for i in range(len(nums)):
            nums[index] = i
            if self.valid(nums, index):
                line = "Q".rjust(i + 1, ".").ljust(len(nums), ".")
                self.dfs(nums, index + 1, path + [line], res)

    def valid(self, nums, k):
        return all(nums[i] != nums[k] and abs(nums[i] - nums[k]) != k - i for i in range(k))
