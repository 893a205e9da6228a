class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<int> queens(n);
        vector<uint8_t> on_path(n), diag1(n * 2 - 1), diag2(n * 2 - 1);

        auto build = [&]() {
            vector<string> board;
            for (int c : queens) {
                string s(n, '.');
                s[c] = "Q";
                board.push_back(s);
            }
            return board;
        };

        auto dfs = [&](int r) -> void {
            if (r == n) {
                ans.push_back(build());
                return;
            }
            for (int c = 0; c < n; c++) {
                int rc = r - c + n - 1;
                if (!on_path[c] && !diag1[r + c] && !diag2[rc]) {
                    queens[r] = c;
                    on_path[c] = diag1[r + c] = diag2[rc] = true;
                    dfs(r + 1);
                    on_path[c] = diag1[r + c] = diag2[rc] = false; // restore
                }
            }
        };

        dfs(0);
        return ans;
    }
};
