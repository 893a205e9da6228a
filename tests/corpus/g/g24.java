import java.util.*;

class Solution {
    // 0 free, 1 attacked, 2 queen
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> out = new LinkedList<>();
        tryRow(new int[n][n], 0, out);
        return out;
    }

    void tryRow(int[][] state, int r, List<List<String>> out) {
        int n = state.length;
        if (r == n) {
            List<String> l = new LinkedList<>();
            for (int[] line : state) {
                String s = "";
                for (int v : line) s += v == 2 ? "Q" : ".";
                l.add(s);
            }
            out.add(l);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (state[r][c] == 0) {
                int[][] next = state.clone();
                next[r][c] = 2;
                for (int d = 1; r + d < n; d++) {
                    next[r + d][c] = 1;
                    if (c + d < n) next[r + d][c + d] = 1;
                    if (c - d >= 0) next[r + d][c - d] = 1;
                }
                // dump(next);
                tryRow(next, r + 1, out);
            }
        }
    }

    void dump(int[][] s) {
        System.out.println(Arrays.deepToString(s));
    }
}
