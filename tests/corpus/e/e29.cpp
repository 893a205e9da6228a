#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ret;
        vector<pair<int,int>> qs;

        auto hit = [&](int r, int c) {
            for (auto& q : qs) {
                if (q.second == c) return true;
                if (q.first + q.second == r + c && q.first - q.second == r - c) return true;
            }
            return false;
        };

        function<void(int)> dfs = [&](int r) {
            if (r == n - 1) {
                vector<string> t(n, string(n, '.'));
                for (auto& q : qs) t[q.first][q.second] = 'Q';
                ret.push_back(t);
                return;
            }
            for (int c = 0; c < n; c++) {
                // cout << r << " " << c << endl;
                if (hit(r, c)) continue;
                qs.push_back({r, c});
                dfs(r + 1);
                qs.pop_back();
            }
        };

        dfs(0);
        return ret;
    }
};
