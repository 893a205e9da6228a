class Solution {
    private int n;
    private boolean[] col, main, sub;
    private List<List<String>> res;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        res = new ArrayList<>();
        col = new boolean[n];
        main = new boolean[2 * n - 1];
        sub = new boolean[2 * n - 1];
        dfs(0, new ArrayDeque<>());
        return res;
    }

    private void dfs(int row, Deque<String> path) {
        if (row == n) {
            res.add(new ArrayList<>(path));
            return;
        }
        for (int j = 0; j < n; j++) {
            int m = row - j + n - 1, s = row + j;
            if (!col[j] && !main[m] && !sub[s]) {
                path.addLast(".".repeat(j) + "Q" + ".".repeat(n - j - 1));
                col[j] = main[m] = sub[s] = true;
                dfs(row++, path);
                col[j] = main[m] = sub[s] = false;
                path.removeLast();
            }
        }
    }
}
