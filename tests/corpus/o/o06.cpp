#include <bits/stdc++.h>
using namespace std;

class Solution {
    unordered_set<int> cols, pos, neg;
    void bt(int r, int n, vector<string>& b, vector<vector<string>>& res)
    {
        if (r >= n)
        {
            res.push_back(b);
            return;
        }
        for (int c = 0; c < n; ++c)
        {
            if (cols.count(c) || pos.count(r + c) || neg.count(r - c))
                continue;
            cols.insert(c); pos.insert(r + c); neg.insert(r - c);
            b[r][c] = 'Q';
            bt(r + 1, n, b, res);
            b[r][c] = '.';
            cols.erase(c); pos.erase(r + c); neg.erase(r - c);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<string> b;
        string blank('.', n);
        for (int i = 0; i < n; ++i) b.push_back(blank);
        bt(0, n, b, res);
        return res;
    }
};
