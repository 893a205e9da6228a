#include <vector>
#include <string>
#include <cstdlib>
using std::vector;
using std::string;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    n_ = n;
    Search(0);
    return boards_;
  }

 private:
  struct Queen { int r, c; };

  bool Fits(int r, int c) const {
    for (const Queen& q : queens_) {
      if (q.c == c || std::abs(q.c - c) == std::abs(q.r - r)) return false;
    }
    return true;
  }

  void Search(int row) {
    if (row == n_) {
      vector<string> b(n_, string(n_, '.'));
      for (const Queen& q : queens_) b[q.r][q.c] = 'Q';
      boards_.push_back(b);
      return;
    }
    for (int c = 0; c < n_; c++) {
      if (!Fits(row, c)) continue;
      queens_.push_back({row, c});
      Search(row++);
      queens_.pop_back();
    }
  }

  int n_ = 0;
  vector<Queen> queens_;
  vector<vector<string>> boards_;
};
