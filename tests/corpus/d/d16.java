// Interview prep club, week 7
// uses hash sets so the check is O(1)
class Solution {
    Set<Integer> columns = new HashSet<>();
    Set<Integer> diags = new HashSet<>();
    Set<Integer> antis = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> results = new LinkedList<>();
        if (n <= 0) return results;
        explore(results, new ArrayList<String>(), 0, n);
        return results;
    }

    private String makeRow(int at, int n) {
        char[] cs = new char[n];
        Arrays.fill(cs, '.');
        cs[at] = 'Q';
        return new String(cs);
    }

    private void explore(List<List<String>> results, List<String> partial, int row, int n) {
        if (row == n) {
            results.add(partial);
            return;
        }
        for (int col = 0; col < n; col++) {
            int d = Math.abs(row - col);
            int a = row + col;
            if (columns.contains(col) || diags.contains(d) || antis.contains(a)) {
                continue;
            }
            columns.add(col);
            diags.add(d);
            antis.add(a);
            partial.add(makeRow(col, n));
            explore(results, partial, row + 1, n);
            partial.remove(partial.size() - 1);
            columns.remove(col);
            diags.remove(d);
            antis.remove(a);
        }
    }
}
