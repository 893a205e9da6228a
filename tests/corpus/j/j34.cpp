class Solution {
public:
    vector<vector<string>> res;
    unordered_set<int> cols, diag, anti;

    vector<vector<string>> solveNQueens(int n) {
        vector<string> grid(n, string(n, "."));
        dfs(grid, 0, n);
        return res;
    }

    void dfs(vector<string>& grid, int i, int n) {
        if (i == n) {
            res.push_back(grid);
            return;
        }
        for (int j = 0; j < n; ++j) {
            if (cols.count(j) || diag.count(i - j) || anti.count(i + j)) continue;
            cols.insert(j); diag.insert(i - j); anti.insert(i + j);
            grid[i][j] = 'Q';
            dfs(grid, i + 1, n);
            grid[i][j] = '.';
            cols.erase(j); diag.erase(i - j); anti.erase(i + j);
        }
    }
};
