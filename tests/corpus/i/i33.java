import java.util.*;

class Solution {
    List<List<String>> ans;

    public List<List<String>> solveNQueens(int n) {
        ans = new ArrayList<>();
        fill(new boolean[n][n], new ArrayDeque<>(), 0, n);
        return ans;
    }

    // every level gets its own copy so no need to unmark
    void fill(boolean[][] blocked, Deque<String> path, int level, int n) {
        if (level == n) {
            ans.add(new ArrayList<>(path));
            return;
        }
        for (int k = 0; k < n; k++) {
            if (blocked[level][k]) continue;
            boolean[][] next = blocked.clone();
            for (int d = 1; level + d < n; d++) {
                next[level + d][k] = true;
                if (k - d >= 0) next[level + d][k - d] = true;
                if (k + d < n) next[level + d][k + d] = true;
            }
            path.addLast(".".repeat(k) + "Q" + ".".repeat(n - k - 1));
            fill(next, path, level + 1, n);
            path.removeLast();
        }
    }
}
