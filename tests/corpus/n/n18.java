class Solution {
    Set<Integer> cols = new HashSet<>();
    Set<Integer> hills = new HashSet<>();
    Set<Integer> dales = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<List<String>>();
        dfs(res, new ArrayList<String>(), 0, n);
        return res;
    }

    private void dfs(List<List<String>> res, List<String> temp, int r, int n) {
        if (r == n) {
            res.add(temp);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (cols.contains(i) || hills.contains(r + i) || dales.contains(r - i)) continue;

            char[] chars = new char[n];
            Arrays.fill(chars, '.');
            chars[i] = 'Q';

            temp.add(String.valueOf(chars));
            cols.add(i);
            hills.add(r + i);
            dales.add(r - i);

            dfs(res, temp, r + 1, n);

            temp.remove(temp.size() - 1);
            cols.remove(i);
            hills.remove(r + i);
            dales.remove(r - i);
        }
    }
}
