class Solution {
    public int totalNQueens(int n) {
        boolean[][] b = new boolean[n][n];
        return ways(b, 0, 0);
    }

    public int ways(boolean[][] b, int r, int count) {
        if (r == b.length) {
            count++;
            return count;
        }
        for (int c = 0; c < b.length; c++) {
            if (free(b, r, c)) {
                b[r][c] = true;
                ways(b, r + 1, count);
                b[r][c] = false;
            }
        }
        return count;
    }

    public boolean free(boolean[][] b, int r, int c) {
        for (int i = 0; i < r; i++) {
            for (int j = 0; j < b.length; j++) {
                if (b[i][j] && (j == c || i + j == r + c || i - j == r - c)) {
                    return false;
                }
            }
        }
        return true;
    }
}
