class Solution {
    private Set<Integer> cols = new HashSet<>();
    private Set<Integer> diag1 = new HashSet<>();
    private Set<Integer> diag2 = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<>();
        dfs(res, new ArrayList<String>(), 0, n);
        return res;
    }

    private void dfs(List<List<String>> res, List<String> cur, int row, int n) {
        if (row == n) {
            res.add(cur);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (cols.contains(i) || diag1.contains(row + i) || diag2.contains(row - i)) continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[i] = 'Q';
            cur.add(new String(line));
            cols.add(i);
            diag1.add(row + i);
            diag2.add(row - i);

            dfs(res, cur, row + 1, n);

            cur.remove(cur.size() - 1);
            cols.remove(i);
            diag1.remove(row + i);
            diag2.remove(row - i);
        }
    }
}
