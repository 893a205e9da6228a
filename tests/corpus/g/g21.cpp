#include <cstdio>

class Solution {
public:
    int ans = 0;
    int full;

    int totalNQueens(int n) {
        full = (1 << n) - 1;
        dfs(0, 0, 0);
        return ans;
    }

    void dfs(int col, int ld, int rd) {
        if (col == full) { ans++; return; }
        int pos = full & ~(col | ld | rd);
        while (pos) {
            int p = pos & -pos;
            pos -= p;
            // printf("%d %d %d\n", col, ld, rd);
            dfs(col | p, ld | p, rd | p);
        }
    }
};
