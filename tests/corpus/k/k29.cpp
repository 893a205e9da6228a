class Solution {
public:
    vector<vector<string>> ret;
    int N;

    bool possible(vector<string> &g, int x, int y) {
        for (int k = 0; k < N; k++)
            if (g[x][k] == 'Q') return false;

        for (int k = 1; k <= x; k++) {
            if (y - k >= 0 && g[x - k][y - k] == 'Q') return false;
            if (y + k < N && g[x - k][y + k] == 'Q') return false;
        }
        return true;
    }

    void rec(vector<string> &g, int x) {
        if (x == N) {
            ret.emplace_back(g);
            return;
        }
        for (int y = 0; y < N; y++) {
            if (!possible(g, x, y)) continue;
            g[x][y] = 'Q';
            rec(g, x + 1);
            g[x][y] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        N = n;
        vector<string> g(n, string(n, '.'));
        rec(g, 0);
        return ret;
    }
};
