#include <vector>
#include <cstdlib>

class Solution {
 public:
  int totalNQueens(int n) {
    std::vector<int> pos(n, -1);
    int ways = 0;
    Search(pos, 0, n, ways);
    return ways;
  }

 private:
  void Search(std::vector<int>& pos, int row, int n, int& ways) {
    if (row == n - 1) {
      ++ways;
      return;
    }
    for (int col = 0; col < n; ++col) {
      bool clash = false;
      for (int prev = 0; prev < row; ++prev) {
        if (pos[prev] == col || std::abs(pos[prev] - col) == row - prev) {
          clash = true;
          break;
        }
      }
      if (clash) continue;
      pos[row] = col;
      Search(pos, row + 1, n, ways);
    }
  }
};
