class Solution {
    public List<List<String>> solveNQueens(int n) {
        StringBuilder[] rows = new StringBuilder[n];
        for (int i = 0; i < n; i++) {
            rows[i] = new StringBuilder(".".repeat(n));
        }
        List<List<String>> answer = new ArrayList<>();
        explore(rows, 0, answer);
        return answer;
    }

    /** Tries every square of row k. */
    private void explore(StringBuilder[] rows, int k, List<List<String>> answer) {
        int size = rows.length();
        if (k == size) {
            List<String> snapshot = new ArrayList<>();
            for (StringBuilder sb : rows) snapshot.add(sb.toString());
            answer.add(snapshot);
            return;
        }
        next:
        for (int c = 0; c < size; c++) {
            for (int p = 0; p < k; p++) {
                int q = rows[p].indexOf("Q");
                if (q == c || Math.abs(q - c) == k - p) continue next;
            }
            rows[k].setCharAt(c, 'Q');
            explore(rows, k + 1, answer);
            rows[k].setCharAt(c, '.');
        }
    }
}
