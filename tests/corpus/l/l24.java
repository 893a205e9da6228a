class Solution {
    // same trick as Valid Sudoku: one set with string labels
    public int totalNQueens(int n) {
        int[] box = {0};
        visit(0, n, new HashSet<String>(), box);
        return box[0];
    }

    private List<String> labels(int i, int j) {
        String a = "col" + j;
        String b = "down" + (i - j);
        String c = "up" + i + j;
        return Arrays.asList(a, b, c);
    }

    private void visit(int i, int n, Set<String> seen, int[] box) {
        if (i == n) { box[0]++; return; }
        for (int j = 0; j < n; j++) {
            List<String> mine = labels(i, j);
            if (Collections.disjoint(seen, mine)) {
                seen.addAll(mine);
                visit(i + 1, n, seen, box);
                seen.removeAll(mine);
            }
        }
    }
}
