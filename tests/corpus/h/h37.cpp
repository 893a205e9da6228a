#include <bits/stdc++.h>
using namespace std;

class Solution {
    vector<vector<string>> res;

    void store(vector<vector<int>>& mat, int n) {
        vector<string> v;
        for (int i = 0; i < n; i++) {
            string t = "";
            for (int j = 0; j < n; j++)
                t += mat[i][j] ? 'Q' : '.';
            v.push_back(t);
        }
        res.push_back(v);
    }

    bool possible(vector<vector<int>>& mat, int r, int c, int n) {
        int x = r, y = c;
        // same col
        while (x >= 0) {
            if (mat[x][y]) return false;
            x--;
        }
        x = r;
        while (x > 0 && y > 0) {
            x--;
            y--;
            if (mat[x][y]) return false;
        }
        x = r;
        while (x >= 0 && y < n) {
            if (mat[x][y]) return false;
            x--;
            y++;
        }
        return true;
    }

    void f(vector<vector<int>>& mat, int r, int n) {
        if (r >= n) {
            store(mat, n);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (!possible(mat, r, c, n)) continue;
            mat[r][c] = 1;
            f(mat, r + 1, n);
            mat[r][c] = 0;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        res.clear();
        vector<vector<int>> mat(n, vector<int>(n, 0));
        f(mat, 0, n);
        return res;
    }
};
