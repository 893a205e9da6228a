class Solution {
    int colMask = 0, d1Mask = 0, d2Mask = 0;
    // static int count = 0;

    boolean taken(int mask, int pos) {
        return (mask & (1 << pos)) == 1;
    }

    void toggle(int r, int c, int n) {
        colMask ^= (1 << c);
        d1Mask  ^= (1 << (r + c));
        d2Mask  ^= (1 << (r - c + n - 1));
    }

    void nQueen_04(int r, int n, char[][] floor, List<List<String>> psf) {
        if (r == n) {
            // count++;
            ArrayList<String> base = new ArrayList<>();
            for (char[] f : floor) base.add(new String(f));
            psf.add(base);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (!taken(colMask, c) && !taken(d1Mask, r + c) && !taken(d2Mask, r - c + n - 1)) {
                toggle(r, c, n);
                floor[r][c] = 'Q';
                nQueen_04(r + 1, n, floor, psf);
                floor[r][c] = '.';
                toggle(r, c, n);
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        char[][] floor = new char[n][];
        for (int i = 0; i < n; i++) floor[i] = ".".repeat(n).toCharArray();
        List<List<String>> psf = new ArrayList<>();
        nQueen_04(0, n, floor, psf);
        return psf;
    }
}
