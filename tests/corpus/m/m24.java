public class Solution {
    int total;

    public int totalNQueens(int n) {
        total = 0;
        boolean[] cols = new boolean[n];
        boolean[] d1 = new boolean[2 * n];
        boolean[] d2 = new boolean[2 * n];
        backtracking(0, cols, d1, d2, n);
        return total;
    }

    public void backtracking(int row, boolean[] cols, boolean[] d1, boolean[] d2, int n) {
        if (row == n) {
            total++;
            return;
        }

        for (int col = 0; col < n; col++) {
            int id1 = row - col;
            int id2 = row + col;
            if (cols[col] || d1[id1] || d2[id2]) continue;

            cols[col] = true; d1[id1] = true; d2[id2] = true;
            backtracking(row + 1, cols, d1, d2, n);
            cols[col] = false; d1[id1] = false; d2[id2] = false;
        }
    }
}
