class Solution {
    typedef vector<string> Board;
    vector<Board> out;
    int q[16];

    void emit(int n) {
        Board b(n, string(n, '.'));
        for (int i = 0; i < n; i++) b[i][q[i]] = 'Q';
        out.push_back(b);
        for (auto& s : b) reverse(s.begin(), s.end());
        out.push_back(b);
    }

    void step(int r, int n) {
        if (r == n) return emit(n);
        int lim = r == 0 ? (n + 1) / 2 : n;
        for (int c = 0; c < lim; c++) {
            int k = 0;
            while (k < r && q[k] != c && abs(q[k] - c) != r - k) k++;
            if (k < r) continue;
            q[r] = c;
            step(r + 1, n);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        out.clear();
        step(0, n);
        return out;
    }
};
