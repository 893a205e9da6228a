#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> all;
        vector<string> cur(n);
        vector<int> c(n, 0), d45(2 * n - 1, 0), d135(2 * n - 1, 0);
        bt(all, cur, c, d45, d135, 0, n);
        return all;
    }

private:
    void bt(vector<vector<string>>& all, vector<string>& cur, vector<int>& c,
            vector<int>& d45, vector<int>& d135, int r, int n) {
        if (r == n) {
            all.push_back(cur);
            return;
        }
        for (int i = 0; i < n; ++i) {
            if (c[i] || d45[r + i] || d135[n - 1 + i - r]) continue;
            c[i] = d45[r + i] = d135[n - 1 + i - r] = 1;
            cur.at(r).at(i) = 'Q';
            bt(all, cur, c, d45, d135, i + 1, n);
            cur.at(r).at(i) = '.';
            c[i] = d45[r + i] = d135[n - 1 + i - r] = 0;
        }
    }
};
