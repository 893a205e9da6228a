#include <vector>
#include <string>
#include <cstdlib>
using namespace std;

class Solution {
    vector<vector<string>> res;
    vector<pair<int,int>> placed;

    bool ok(int x, int y) {
        for (auto &p : placed) {
            if (p.first == x || p.second == y) return false;
            if (abs(p.first - x) == abs(p.second - y)) return false;
        }
        return true;
    }

    void fun(vector<string>& b, int left) {
        if (left == 0) {
            res.push_back(b);
            return;
        }
        int n = b.size();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (!ok(i, j)) continue;
                b[i][j] = 'Q';
                placed.push_back({i, j});
                fun(b, left - 1);
                placed.pop_back();
                b[i][j] = '.';
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        string s = "";
        for (int i = 0; i < n; i++) s += ".";
        vector<string> b(n, s);
        fun(b, n);
        return res;
    }
};
