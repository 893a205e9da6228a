class Solution {
public:
    int cnt = 0;

    bool ok(vector<vector<int>>& a, int x, int y, int n) {
        // same column
        for (int i = x - 1; i >= 0; i--)
            if (a[i][y]) return false;
        // diagonal
        for (int i = x - 1, j = y - 1; i >= 0 && j >= 0; i--, j--)
            if (a[i][j]) return false;
        return true;
    }

    void f(vector<vector<int>>& a, int x, int n) {
        if (x == n) { cnt++; return; }
        for (int y = 0; y < n; y++) {
            if (ok(a, x, y, n)) {
                a[x][y] = 1;
                f(a, x + 1, n);
                a[x][y] = 0;
            }
        }
    }

    int totalNQueens(int n) {
        cnt = 0;
        vector<vector<int>> a(n, vector<int>(n, 0));
        f(a, 0, n);
        return cnt;
    }
};
