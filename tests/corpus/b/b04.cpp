#include <bits/stdc++.h>
using namespace std;

class Solution {
    int qr[16];   // qr[c] = row of the queen in column c
    int sz;
    vector<vector<string>> found;

    bool feasible(int c, int r) {
        for (int p = 0; p < c; p++) {
            if (qr[p] == r) return true;
            if (abs(qr[p] - r) == c - p) return false;
        }
        return true;
    }

    void bk(int c) {
        if (c == sz) {
            vector<string> m(sz, string(sz, '.'));
            for (int p = 0; p < sz; p++) m[qr[p]][p] = 'Q';
            found.push_back(m);
            return;
        }
        for (int r = 0; r < sz; r++) {
            if (!feasible(c, r)) continue;
            qr[c] = r;
            bk(c + 1);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        sz = n;
<<<<<<< Updated upstream
=======
        found.clear();
>>>>>>> Stashed changes
        bk(0);
        return found;
    }
};
