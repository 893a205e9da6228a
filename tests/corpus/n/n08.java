class Solution {
    private boolean[] usedCol, usedDiag, usedAnti;
    private int[] queenAt;
    private final List<List<String>> out = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        usedCol = new boolean[n];
        usedDiag = new boolean[2 * n];
        usedAnti = new boolean[2 * n];
        queenAt = new int[n];
        search(0, n);
        return out;
    }

    private void search(int row, int n) {
        if (row == n) {
            List<String> rows = new ArrayList<>();
            for (int q : queenAt) {
                rows.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
            }
            out.add(rows);
            return;
        }
        for (int col = 0; col < n; col++) {
            int d = row - col;
            int a = row + col;
            if (usedCol[col] || usedDiag[d] || usedAnti[a]) continue;
            usedCol[col] = usedDiag[d] = usedAnti[a] = true;
            queenAt[row] = col;
            search(row + 1, n);
            usedCol[col] = usedDiag[d] = usedAnti[a] = false;
        }
    }
}
