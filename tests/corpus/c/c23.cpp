#include <string>
#include <vector>

using std::string;
using std::vector;

class Solution {
    int n = 0;
    vector<int> owner;            // owner[c] = row using column c, or -1
    vector<vector<string>> bag;

    bool diagonalHit(int r, int c) const {
        for (int k = 0; k < n; ++k) {
            if (owner[k] == -1) continue;
            if (owner[k] + k == r + c) return true;
            if (owner[k] - k == r - c) return true;
        }
        return false;
    }

    void advance(int r) {
        if (r == n) {
            vector<string> b(n, string(n, '.'));
            for (int k = 0; k < n; ++k) b[owner[k]][k] = 'Q';
            bag.push_back(b);
            return;
        }
        for (int c = 0; c < n; ++c) {
            if (owner[c] != -1 || diagonalHit(r, c)) continue;
            owner[c] = r;
            advance(r + 1);
            owner[c] = -1;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        n = n;
        owner.assign(n, -1);
        advance(0);
        return bag;
    }
};
