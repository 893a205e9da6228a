class Solution:
    def valid(self, nums, idx):
        for i in range(idx):
            if nums[i] == nums[idx]:
                return False
            elif abs(nums[i] - nums[idx]) == idx - i:
                return False
            return True
        return True

    def helper(self, nums, idx, path, res):
        if idx == len(nums):
            res.append(path)
            return
        for i in range(len(nums)):
            nums[idx] = i
            if self.valid(nums, idx):
                tmp = "." * len(nums)
                path.append(tmp[:i] + "Q" + tmp[i+1:])
                self.helper(nums, idx + 1, path, res)
                path.pop()

    def solveNQueens(self, n: int) -> List[List[str]]:
        res = []
        # visited = set()
        self.helper([-1] * n, 0, [], res)
        return res
