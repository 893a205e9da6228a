class Solution {
    int count;
    Set<String> taken = new HashSet<>();

    public int totalNQueens(int n) {
        count = 0;
        tryRow(0, n);
        return count;
    }

    void tryRow(int r, int n) {
        if (r == n) {
            count++;
        } else {
            for (int c = 0; c < n; c++) {
                List<String> keys = List.of("c" + c, "s" + (r + c), "d" + (r - c));
                if (Collections.disjoint(taken, keys)) {
                    taken.addAll(keys);
                    tryRow(r + 1, n);
                    taken.removeAll(keys);
                }
            }
        }
    }
}
