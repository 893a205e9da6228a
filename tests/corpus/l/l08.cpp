class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> result;
        vector<string> b(n, string(n, '.'));
        vector<vector<int>> heat(n, vector<int>(n, 0));

        auto beam = [&](int r, int c, int delta) {
            for (int d = 1; r + d < n; d++) {
                heat[r+d][c] += delta;
                if (c - d >= 0) heat[r+d][c-d] += delta;
                if (c + d <  n) heat[r+d][c+d] += delta;
            }
        };

        auto explore = [&](int r) -> void {
            if (r == n) {
                result.emplace_back(b);
                return;
            }
            for (int c = 0; c < n; c++) {
                if (heat[r][c]) continue;
                b[r][c] = 'Q';  beam(r, c, +1);
                explore(r + 1);
                b[r][c] = '.';  beam(r, c, -1);
            }
        };

        explore(0);
        return result;
    }
};
