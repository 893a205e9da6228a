import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<>();
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[0]);

        while (!stack.isEmpty()) {
            int[] cur = stack.pop();
            int k = cur.length;
            if (k == n) {
                res.add(toBoard(cur));
                continue;
            }
            candidates:
            for (int c = n - 1; c >= 0; c--) {
                for (int i = 0; i < k; i++) {
                    int d = Math.abs(cur[i] - c);
                    if (d == 0 || d == k - i) continue candidates;
                }
                int[] longer = Arrays.copyOf(cur, k + 1);
                longer[k] = c;
                stack.push(longer);
            }
        }
        return res;
    }

    private static List<String> toBoard(int[] cols) {
        List<String> b = new ArrayList<>();
        for (int c : cols) {
            StringBuilder sb = new StringBuilder();
            for (int j = 0; j < cols.length; j++) sb.append(j == c ? 'Q' : '.');
            b.add(sb.toString());
        }
        return b;
    }
}
