#include <functional>
#include <string>
#include <vector>

class Solution {
 public:
  std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<std::vector<std::string>> ans;
    std::vector<std::string> rows;
    std::function<void(unsigned, unsigned, unsigned)> dfs = [&](unsigned c, unsigned l, unsigned r) {
      if (static_cast<int>(rows.size()) == n) {
        ans.emplace_back(rows);
        return;
      }
      for (unsigned m = ~(c | l | r) & ((1u << n) - 1); m; m &= m - 1) {
        const int j = __builtin_ctz(m);
        const unsigned b = 1u << j;
        rows.emplace_back(n, '.');
        rows.back()[j] = 'Q';
        dfs(c | b, (l | b) << 1, (r | b) >> 1);
        rows.pop_back();
      }
    };
    dfs(0, 0, 0);
    return ans;
  }
};
