#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

class Solution {
 public:
  std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<std::vector<std::string>> boards;
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    while (std::next_permutation(p.begin(), p.end())) {
      if (!Peaceful(p)) continue;
      std::vector<std::string> b(n, std::string(n, '.'));
      for (int i = 0; i < n; ++i) b[i][p[i]] = 'Q';
      boards.push_back(b);
    }
    return boards;
  }

 private:
  static bool Peaceful(const std::vector<int>& p) {
    int m = p.size();
    for (int i = 0; i < m - 1; ++i)
      for (int j = i + 1; j < m - 1; ++j)
        if (std::abs(p[i] - p[j]) == j - i) return false;
    return true;
  }
};
