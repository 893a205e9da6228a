// N-Queens II, trying the bit trick
class Solution {
public:
    int full;
    int totalNQueens(int n) {
        full = (1 << n) - 1;
        return cnt(0, 0, 0);
    }

    int cnt(int cols, int ld, int rd) {
        if (cols == full) return 1;
        int ways = 0;
        int avail = full & ~(cols | ld | rd);
        // cout << bitset<8>(avail) << endl;
        while (avail) {
            int bit = avail & -avail;
            avail -= bit;
            ways += cnt(cols | bit, ld | bit, rd | bit);
        }
        return ways;
    }
};
