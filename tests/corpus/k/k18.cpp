class Solution {
    int cnt = 0;
    void f(int r, int n, int cols, int d1, int d2) {
        if (r == n) { cnt++; return; }
        for (int c = 0; c < n; c++) {
            int a = 1 << c, b = 1 << (r + c), e = 1 << (r - c + n - 1);
            if (cols & a == 0 && d1 & b == 0 && d2 & e == 0) {
                f(r + 1, n, cols | a, d1 | b, d2 | e);
            }
        }
    }
public:
    int totalNQueens(int n) {
        f(0, n, 0, 0, 0);
        return cnt;
    }
};
