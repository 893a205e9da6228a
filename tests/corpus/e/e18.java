import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<int[]> raw = new ArrayList<>();
        collect(new int[n], 0, raw);
        // System.out.println(raw.size());

        List<List<String>> out = new ArrayList<>();
        for (int[] sol : raw) {
            List<String> rows = new ArrayList<>();
            StringBuilder sb = new StringBuilder();
            for (int q : sol) {
                for (int k = 0; k < n; k++) {
                    if (k == q) sb.append("Q");
                    else sb.append(".");
                }
                rows.add(sb.toString());
            }
            out.add(rows);
        }
        return out;
    }

    private void collect(int[] q, int depth, List<int[]> raw) {
        if (depth == q.length) {
            raw.add(q.clone());
            return;
        }
        next:
        for (int v = 0; v < q.length; v++) {
            for (int p = 0; p < depth; p++) {
                if (q[p] == v || Math.abs(q[p] - v) == depth - p) continue next;
            }
            q[depth] = v;
            collect(q, depth + 1, raw);
        }
    }
}
