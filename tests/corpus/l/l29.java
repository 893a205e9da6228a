class Solution {
    private int N;
    private final Map<Integer, Integer> rowToCol = new TreeMap<>();
    private final List<List<String>> layouts = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        this.N = n;
        attempt();
        return layouts;
    }

    private void attempt() {
        final int row = rowToCol.size();
        if (row == N) {
            snapshot();
            return;
        }
        for (int k = 0; k < N; k++) {
            final int col = k;
            boolean fine = rowToCol.entrySet().stream()
                .noneMatch(e -> e.getValue() == col
                        || Math.abs(e.getValue() - col) == row - e.getKey());
            if (fine) {
                rowToCol.put(row, col);
                attempt();
                rowToCol.remove(row);
            }
        }
    }

    private void snapshot() {
        List<String> layout = new ArrayList<>();
        for (int col : rowToCol.values()) {
            StringBuilder sb = new StringBuilder();
            while (sb.length() < N) sb.append('.');
            sb.insert(col, 'Q');
            layout.add(sb.toString());
        }
        layouts.add(layout);
    }
}
