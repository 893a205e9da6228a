#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
    unordered_map<int, bool> colMp, sumMp, diffMp;
    vector<string> layout;
    vector<vector<string>> layouts;

    void step(int i, int n) {
        if (i >= n) {
            layouts.emplace_back(layout);
            return;
        }
        for (int j = 0; j < n; ++j) {
            if (colMp[j] or sumMp[i + j] or diffMp[i - j]) continue;
            colMp[j] = sumMp[i + j] = diffMp[i - j] = true;
            layout[i][j] = 'Q';
            step(i + 1, n);
            layout[i][j] = '.';
            colMp[j] = sumMp[i + j] = diffMp[i - j] = false;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        layout.reserve(n);
        for (int i = 0; i < n; ++i) {
            layout[i] = string(n, '.');
        }
        step(0, n);
        return layouts;
    }
};
