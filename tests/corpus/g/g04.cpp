#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int N;
    int q[12];
    vector<vector<string>> ret;

    bool can(int r, int c) {
        for (int i = 0; i < r; i++)
            if (q[i] == c || q[i] + i == c + r || q[i] - i == c - r) return false;
        return true;
    }

    void add() {
        vector<string> g(N, string(N, '.'));
        for (int i = 0; i < N; i++) g[i][q[i]] = 'Q';
        ret.push_back(g);
        for (auto& s : g) reverse(s.begin(), s.end());
        ret.push_back(g);
    }

    void dfs(int r) {
        if (r == N) { add(); return; }
        // int lim = N;
        int lim = r == 0 ? (N + 1) / 2 : N;   // 2x faster
        for (int c = 0; c < lim; c++) {
            if (can(r, c)) {
                q[r] = c;
                dfs(r + 1);
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        if (n == 1) return {{"Q"}};
        N = n;
        dfs(0);
        return ret;
    }
};
