class Solution {
public:
    vector<int> taken, diag;
    vector<vector<string>> all;

    void dbg(vector<string>& cur) {
        for (auto& s : cur) cout << s << endl;
        cout << endl;
    }

    void dfs(int r, int n, vector<string>& cur) {
        if (r == n) {
            all.push_back(cur);
            return;
        }
        for (int c = 0; c < n; ++c) {
            if (taken[c] == 0 && diag[r + c] == 0 && diag[n - 1 + c - r] == 0) {
                cur[r][c] = 'Q';
                taken[c] = 1;
                diag[r + c] = 1;
                diag[n - 1 + c - r] = 1;
                dfs(r + 1, n, cur);
                taken[c] = 0;
                diag[r + c] = 0;
                diag[n - 1 + c - r] = 0;
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        taken.assign(n, 0);
        diag.assign(2 * n, 0);
        vector<string> cur(n, string(n, '.'));
        dfs(0, n, cur);
        //dbg(cur);
        return all;
    }
};
