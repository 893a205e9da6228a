#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    bool possible(vector<string>& b, int r, int c, int n) {
        for (int k = 1; k <= r; k++) {
            if (b[r - k][c] == 'Q') return false;
            if (c - k >= 0 && b[r - k][c - k] == 'Q') return false;
            if (c + k < n && b[r - k][c + k] == 'Q') return false;
        }
        return true;
    }

    void func(int r, int n, vector<string>& b, vector<vector<string>> ans) {
        if (r == n) {
            ans.push_back(b);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (possible(b, r, c, n)) {
                b[r][c] = 'Q';
                func(r + 1, n, b, ans);
                b[r][c] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> b(n, string(n, '.'));
        func(0, n, b, ans);
        return ans;
    }
};
