class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> results = new ArrayList<>();
        search(results, new ArrayList<Integer>(), n);
        return results;
    }

    private void search(List<List<String>> results, List<Integer> cols, int n) {
        if (cols.size() == n) {
            results.add(drawChessboard(cols));
            return;
        }
        for (int colIndex = 0; colIndex < n; colIndex++) {
            if (!isValid(cols, colIndex)) {
                continue;
            }
            cols.add(colIndex);
            search(results, cols, n);
            cols.remove(colIndex);
        }
    }

    private boolean isValid(List<Integer> cols, int column) {
        int row = cols.size();
        for (int r = 0; r < row; r++) {
            if (cols.get(r) == column) return false;
            if (r + cols.get(r) == row + column) return false;
            if (r - cols.get(r) == row - column) return false;
        }
        return true;
    }

    private List<String> drawChessboard(List<Integer> cols) {
        List<String> chessboard = new ArrayList<>();
        for (int c : cols) {
            StringBuilder sb = new StringBuilder(".".repeat(cols.size()));
            sb.setCharAt(c, 'Q');
            chessboard.add(sb.toString());
        }
        return chessboard;
    }
}
