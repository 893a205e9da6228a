#include <cstdint>
#include <string>
#include <vector>

class Solution {
 public:
  std::vector<std::vector<std::string>> solveNQueens(int n) {
    n_ = n;
    limit_ = (1u << n) - 1;
    out_.clear();
    Search(0, 0, 0);
    return out_;
  }

 private:
  // TODO use symmetry to halve the work
  void Search(uint32_t down, uint32_t left, uint32_t right) {
    if (down == limit_) {
      out_.push_back(rows_);
      return;
    }
    for (int i = 0; i < n_; ++i) {
      const uint32_t b = 1u << i;
      if ((down | left | right) & b) continue;
      rows_.emplace_back(n_, '.');
      rows_.back()[i] = 'Q';
      Search(down | b,
             (left | b) << 1,
             (right >> 1) | b);
      rows_.pop_back();
    }
  }

  int n_ = 0;
  uint32_t limit_ = 0;
  std::vector<std::string> rows_;
  std::vector<std::vector<std::string>> out_;
};
