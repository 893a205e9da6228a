#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
    array<array<int, 13>, 13> danger{};
    vector<vector<string>> list;

    void update(int r, int c, int n, int delta) {
        for (int i = r + 1; i < n; i++) danger[i][c] += delta;
        for (int i = r + 1, j = c + 1; i < n && j < n; i++, j++) danger[i][j] += delta;
        for (int i = r + 1, j = c - 1; i < n && j >= 0; i++, j--) danger[i][j] += delta;
    }

    void proceed(vector<string>& now, int r, int n) {
        if (r == n) {
            list.push_back(now);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (danger[r][c] == 0) {
                now[r][c] = 'Q';
                update(r, c, n, +1);
                proceed(now, r + 1, n);
                update(r, c, n, -1);
                now[r][c] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> now(n, string(n, '.'));
        proceed(now, 0, n);
        return list;
    }
};
