// LeetCode 52
class Solution {
    int count;
    boolean[] column;
    boolean[] diag1;
    boolean[] diag2;

    public int totalNQueens(int n) {
        count = 0;
        column = new boolean[n];
        diag1 = new boolean[2 * n];
        diag2 = new boolean[2 * n];
        backtrack(0, n);
        return count;
    }

    private void backtrack(int row, int n) {
        if (row == n) {
            count++;
            return;
        }
        for (int col = 0; col < n; col++) {
            int id1 = Math.abs(row - col);
            int id2 = row + col;
            if (column[col] || diag1[id1] || diag2[id2]) continue;

            column[col] = true;
            diag1[id1] = true;
            diag2[id2] = true;
            //System.out.println(row + " " + col);
            backtrack(row + 1, n);
            column[col] = false;
            diag1[id1] = false;
            diag2[id2] = false;
        }
    }
}
