/*
 * COMP 2140 Assignment 5
 * @author me
 */
class Solution {
    private boolean[][] occupied;
    private int size;
    private List<List<String>> layouts = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        size = n;
        occupied = new boolean[n][n];
        tryRow(0);
        return layouts;
    }

    private void tryRow(int r) {
        if (r == size) {
            layouts.add(snapshot());
            return;
        }
        for (int c = 0; c < size; c++) {
            if (isfree(r, c)) {
                occupied[r][c] = true;
                tryRow(r + 1);
            }
        }
    }

    private boolean isFree(int r, int c) {
        for (int d = 1; d <= r; d++) {
            if (occupied[r - d][c]) return false;
            if (c - d >= 0 && occupied[r - d][c - d]) return false;
            if (c + d < size && occupied[r - d][c + d]) return false;
        }
        return true;
    }

    private List<String> snapshot() {
        List<String> rows = new ArrayList<>();
        for (boolean[] line : occupied) {
            StringBuilder sb = new StringBuilder();
            for (boolean q : line) sb.append(q ? 'Q' : '.');
            rows.add(sb.toString());
        }
        //System.out.println(rows);
        return rows;
    }
}
