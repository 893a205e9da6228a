// 52. N-Queens II
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        vector<int> pos(n, -1);
        int cnt = 0;
        put(pos, 0, cnt);
        return cnt;
    }

    void put(vector<int> &pos, int row, int &cnt) {
        int n = pos.size();
        if (row == n) {
            ++cnt;
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (valid(pos, row, col)) {
                pos[row] = col;
                put(pos, row + 1, cnt);
                pos[row] = -1;
            }
        }
    }

    bool valid(vector<int> &pos, int row, int col) {
        for (int i = 0; i < row - 1; ++i) {
            // printf("%d %d\n", i, pos[i]);
            if (pos[i] == col || abs(row - i) == abs(col - pos[i]))
                return false;
        }
        return true;
    }
};
