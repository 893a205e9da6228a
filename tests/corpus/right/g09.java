import java.util.*;

class Solution {
    List<List<String>> ans = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        solve(n, new ArrayDeque<>(), new HashSet<>());
        return ans;
    }

    void solve(int n, Deque<String> path, Set<String> seen) {
        int r = path.size();
        if (r == n) {
            ans.add(new ArrayList<>(path));
            return;
        }
        for (int c = 0; c < n; c++) {
            List<String> keys = Arrays.asList("c" + c, "d" + (r - c), "a" + (r + c));
            if (!Collections.disjoint(seen, keys)) continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[c] = 'Q';

            seen.addAll(keys);
            path.addLast(new String(line));
            solve(n, path, seen);
            path.removeLast();
            seen.removeAll(keys);
        }
    }
}
