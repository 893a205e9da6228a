class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> out;
        vector<string> g(n, string(n, '.'));
        const unsigned mask = (1u << n) - 1;
        function<void(int, unsigned, unsigned, unsigned)> rec = [&](int r, unsigned v, unsigned a, unsigned b) {
            if (v == mask) {
                out.emplace_back(g);
                return;
            }
            for (unsigned open = mask & ~(v | a | b); open; open &= open - 1) {
                int c = __builtin_ctz(open);
                unsigned bit = 1u << c;
                g[r][c] = 'Q';
                rec(r + 1, v | bit, (a | bit) << 1, (b | bit) >> 1);
                g[r][c] = '.';
            }
        };
        rec(0, 0, 0, 0);
        return out;
    }
};
