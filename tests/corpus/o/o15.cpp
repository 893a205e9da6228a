class Solution {
public:
    int totalNQueens(int n) {
        N = n;
        return cnt(0, 0, 0, 0);
    }

private:
    int N;
    // m - столбцы, l и r - диагонали
    int cnt(int row, int m, int l, int r) {
        if (row == N) return 1;
        int busy = m | l | r;
        int sum = 0;
        for (int i = 0; i < N; i++) {
            int bit = 1 << i;
            if (busy & bit == 0) {
                sum += cnt(row + 1, m | bit, (l | bit) << 1, (r | bit) >> 1);
            }
        }
        return sum;
    }
};
