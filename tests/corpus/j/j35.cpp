class Solution {
public:
    int totalNQueens(int n) {
        full = (1 << n) - 1;
        return go(0, 0, 0);
    }

private:
    int full;

    int go(int col, int ld, int rd) {
        if (col == full) return 1;
        int ways = 0;
        int avail = full & ~(col | ld | rd);
        while (avail) {
            int bit = avail & -avail;   // lowest set bit
            avail -= bit;
            ways += go(col | bit, ld << 1 | bit, rd >> 1 | bit);
        }
        return ways;
    }
};
