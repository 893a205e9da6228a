class Solution:
    def solveNQueens(self, n):
        res = []
        self.dfs([-1] * n, 0, [], res)
        return res

    # nums[i] is the column of the queen in row i
    def dfs(self, nums, index, path, res):
        if index == len(nums):
            res.append(path)
            return
        for i in range(len(nums)):
            nums[index] = i
            if index == 0 or self.valid(nums, index):
                tmp = "." * len(nums)
                self.dfs(nums, index + 1, path + [tmp[:i] + "Q" + tmp[i + 1:]], res)

    def valid(self, nums, k):
        for i in range(k):
            if abs(nums[i] - nums[k]) == k - i or nums[i] == nums[k]:
                return False
            return True
