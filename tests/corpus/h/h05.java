import java.util.*;

class Solution {
    // 0 = free, 1 = queen, 2 = attacked
    List<List<String>> sols = new LinkedList<>();
    int size;

    public List<List<String>> solveNQueens(int n) {
        size = n;
        step(new int[n][n], 0);
        return sols;
    }

    void step(int[][] grid, int level) {
        if (level == size) {
            List<String> one = new LinkedList<>();
            for (int[] g : grid) {
                String s = "";
                for (int v : g) s += (v == 1) ? "Q" : ".";
                one.add(s);
            }
            sols.add(one);
            return;
        }
        for (int k = 0; k < size; k++) {
            if (grid[level][k] != 0) continue;
            int[][] next = grid.clone();
            next[level][k] = 1;
            block(next, level, k);
            // dump(next);
            step(next, level + 1);
        }
    }

    void block(int[][] g, int r, int c) {
        for (int d = 1; r + d < size; d++) {
            g[r + d][c] = 2;
            if (c + d < size) g[r + d][c + d] = 2;
            if (c - d >= 0) g[r + d][c - d] = 2;
        }
    }

    void dump(int[][] g) {
        System.out.println(Arrays.deepToString(g));
    }
}
