class Solution {
public:
    int totalNQueens(int n) {
        full = (1 << n) - 1;
        return dfs(0, 0, 0);
    }

private:
    int full;

    int dfs(int col, int ld, int rd) {
        if (col == full) return 1;
        int ways = 0;
        int avail = full & ~(col | ld | rd);
        while (avail) {
            int p = avail & -avail;  // lowest set bit
            avail ^= p;
            ways += dfs(col | p, ld | p << 1, rd | p >> 1);
        }
        return ways;
    }
};
