class Solution {
public:
    int mask;

    int cnt(int c, int l, int r) {
        if (c == mask) return 1;
        int res = 0;
        for (int av = mask & ~(c | l | r); av; av &= av - 1) {
            int p = av & -av;
            res += cnt(c | p, (l | p) << 1, (r | p) >> 1);
        }
        return res;
    }

    int totalNQueens(int n) {
        mask = (1 << n) - 1;
        int tot = 0;
        // the board is symmetric so only do half of the first row
        for (int j = 0; j < (n + 1) / 2; j++) {
            int p = 1 << j;
            tot += 2 * cnt(p, p << 1, p >> 1);
        }
        return tot;
    }
};
