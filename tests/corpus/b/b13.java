class Solution {

    Map<Integer, Integer> colToRow = new HashMap<>();
    List<List<String>> finalAns = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        tryRow(0, n);
        return finalAns;
    }

    private void tryRow(int r, int n) {
        if (colToRow.size() == n) { finalAns.add(export(n)); return; }

        for (int c = 0; c < n; c++) {
            if (colToRow.containsKey(c) || onDiagonal(r, c)) continue;
            colToRow.put(c, r);
            tryRow(r + 1, n);
            colToRow.remove(c);
        }
    }

    private boolean onDiagonal(int r, int c) {
        for (Map.Entry<Integer, Integer> e : colToRow.entrySet()) {
            if (Math.abs(e.getKey() - c) == r - e.getValue()) return true;
        }
        return false;
    }

    private List<String> export(int n) {
        List<String> rows = new ArrayList<>();
        StringBuilder sb = new StringBuilder();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                sb.append(colToRow.get(c) == r ? "Q" : ".");
            }
            rows.add(sb.toString());
        }
        return rows;
    }
}
