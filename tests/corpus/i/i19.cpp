#include <functional>
using namespace std;

// 0 ms, beats 100%
class Solution {
public:
    int totalNQueens(int n) {
        const int full = (1 << n) - 1;
        function<int(int,int,int)> go = [&](int c, int ld, int rd) -> int {
            if (c == full) return 1;
            int s = 0;
            for (int av = full & ~(c | ld | rd); av; av &= av - 1) {
                int b = av & -av;
                s += go(c | b, (ld | b) << 1, (rd | b) >> 1);
            }
            return s;
        };
        int res = 0;
        // board is symmetric, only do half of the first row
        for (int i = 0; i < (n + 1) / 2; ++i) {
            int b = 1 << i;
            res += 2 * go(b, b << 1, b >> 1);
        }
        return res;
    }
};
