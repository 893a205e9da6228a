class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board;
        string s(n, '.');
        for (int i = 0; i < n; i++) {
            board[i] = s;
        }
        vector<int> c(n, 0), d1(2 * n - 1, 0), d2(2 * n - 1, 0);
        vector<vector<string>> out;

        function<void(int)> f = [&](int r) {
            if (r == n) {
                out.push_back(board);
                return;
            }
            for (int k = 0; k < n; k++) {
                if (!c[k] && !d1[r + k] && !d2[r - k + n - 1]) {
                    c[k] = d1[r + k] = d2[r - k + n - 1] = 1;
                    board[r][k] = 'Q';
                    f(r + 1);
                    board[r][k] = '.';
                    c[k] = d1[r + k] = d2[r - k + n - 1] = 0;
                }
            }
        };
        f(0);
        return out;
    }
};
