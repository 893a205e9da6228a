class Solution {
    public int totalNQueens(int n) {
        if (n < 4) return 0; // not possible for small boards
        return nq(n, 0, 0, 0, 0);
    }

    private int nq(int n, int row, int cols, int ndiag, int rdiag) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            int a = 1 << col;
            int b = 1 << (row + col);
            int c = 1 << (row - col + n - 1);
            if ((cols & a) == 0 && (ndiag & b) == 0 && (rdiag & c) == 0) {
                cols |= a;
                ndiag |= b;
                rdiag |= c;
                total += nq(n, row + 1, cols, ndiag, rdiag);
            }
        }
        return total;
    }
}
