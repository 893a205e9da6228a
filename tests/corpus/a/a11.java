51. N-Queens (Hard)
https://leetcode.com/problems/n-queens/

class Solution {
    Set<Integer> vertical = new HashSet<>();
    Set<Integer> slash = new HashSet<>();
    Set<Integer> backslash = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> results = new ArrayList<>();
        if (n <= 0) return results;
        dfs(results, new Stack<String>(), 0, n);
        return results;
    }

    private void dfs(List<List<String>> results, Stack<String> path, int row, int n) {
        if (row == n) {
            results.add(new ArrayList<>(path));
            return;
        }

        for (int i = 0; i < n; i++) {
            if (vertical.contains(i) || slash.contains(row + i) || backslash.contains(row - i))
                continue;

            StringBuilder sb = new StringBuilder(".".repeat(n));
            sb.setCharAt(i, 'Q');
            path.push(sb.toString());
            vertical.add(i);  slash.add(row + i);  backslash.add(row - i);

            dfs(results, path, row++, n);

            path.pop();
            vertical.remove(i);  slash.remove(row + i);  backslash.remove(row - i);
        }
    }
}
