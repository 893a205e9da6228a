#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> res;
    int dx[3] = {-1, -1, -1};
    int dy[3] = {-1, 0, 1};

    bool attacked(vector<string> &b, int x, int y) {
        int n = b.size();
        for (int d = 0; d < 3; d++) {
            int i = x + dx[d], j = y + dy[d];
            while (i >= 0 && j >= 0 && j < n) {
                if (b[i][j] == 'Q') return true;
                i += dx[d];
                j += dy[d];
            }
        }
        return false;
    }

    void rec(vector<string> b, int x) {
        if (x == b.size()) {
            res.push_back(b);
            return;
        }
        for (int y = 0; y < b.size(); y++) {
            if (attacked(b, x, y)) continue;
            vector<string> nb = b;
            nb[x][y] = 'Q';
            // cout << x << " " << y << endl;
            rec(nb, x + 1);
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        res.clear();
        if (n == 2 || n == 3) return res;
        rec(vector<string>(n, string(n, '.')), 0);
        return res;
    }
};
