class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<int> pos(n, -1);
        dfs(pos, 0, res);
        return res;
    }

    void dfs(vector<int>& pos, int row, vector<vector<string>>& res) {
        int n = pos.size();
        if (row == n) {
            vector<string> out(n, string(n, '.'));
            for (int r = 0; r < n; ++r)
                for (int c = 0; c < n; ++c)
                    if (pos[r] == c) out[r][c] = 'Q';
            res.push_back(out);
            return;
        }
        for (int i = 0; i < n; ++i) {
            if (isValid(pos, row, i)) {
                pos[row] = i;
                dfs(pos, i + 1, res);
                pos[row] = -1;
            }
        }
    }

    bool isValid(vector<int>& pos, int row, int col) {
        for (int i = 0; i < row; ++i) {
            if (col == pos[i] || abs(row - i) == abs(col - pos[i])) {
                return false;
            }
        }
        return true;
    }
};
