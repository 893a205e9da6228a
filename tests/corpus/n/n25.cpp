class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        N = n;
        cur.assign(n, string(n, '.'));
        dfs(0, 0, 0, 0);
        return all;
    }

private:
    int N;
    vector<string> cur;
    vector<vector<string>> all;

    // bitmask version, should be 0ms
    void dfs(int r, int cm, int ld, int rd) {
        if (r == N) { all.emplace_back(cur); return; }
        int avail = ~(cm | ld | rd) & ((1 << N) - 1);
        while (avail) {
            int bit = avail & -avail;
            avail ^= bit;
            int c = __builtin_ctz(bit);
            cur[r][c] = 'Q';
            ld = (ld | bit) << 1;
            rd = (rd | bit) >> 1;
            dfs(r + 1, cm | bit, ld, rd);
            cur[r][c] = '.';
        }
    }
};
