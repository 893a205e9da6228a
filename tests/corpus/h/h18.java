class Solution {
    int count = 0;

    public int totalNQueens(int n) {
        boolean[] c = new boolean[n];
        boolean[] d1 = new boolean[2 * n];
        boolean[] d2 = new boolean[2 * n];
        fill(0, c, d1, d2, n);
        return count;
    }

    void fill(int row, boolean[] c, boolean[] d1, boolean[] d2, int n) {
        if (row == n) {
            count++;
            return;
        }
        for (int col = 0; col < n; col++) {
            int id1 = row - col;
            int id2 = row + col;
            //System.out.println(id1 + " " + id2);
            if (c[col] || d1[id1] || d2[id2]) continue;
            c[col] = true; d1[id1] = true; d2[id2] = true;
            fill(row + 1, c, d1, d2, n);
            c[col] = false; d1[id1] = false; d2[id2] = false;
        }
    }
}
