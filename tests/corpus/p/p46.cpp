/*
 * 51. N-Queens
 * date: 14/03
 */
#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    sz = n;
    cur.assign(n, string(n, '.'));
    c.assign(n, false);
    d.assign(2 * n, false);
    ad.assign(2 * n, false);
    res.clear();
    dfs(0);
    return res;
  }

 private:
  int sz;
  vector<string> cur;
  vector<bool> c, d, ad;
  vector<vector<string>> res;

  void dfs(int r) {
    if (r == sz) {
      res.emplace_back(cur);
      return;
    }
    for (int i = 0; i < sz; ++i) {
      if (c[i] || d[r + i] || ad[sz - r + i]) continue;
      cur[r][i] = 'Q';
      c[i] = d[r + i] = ad[sz - r + i] = true;
      dfs(i + 1);
      c[i] = d[r + i] = ad[sz - r + i] = false;
      cur[r][i] = '.';
    }
  }
};
