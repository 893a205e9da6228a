import java.util.*;

class Solution {
    int[][] heat;
    int len;
    List<List<String>> store = new ArrayList<>();

    void shade(int r, int c, boolean on) {
        for (int i = r + 1; i < len; i++) {
            int off = i - r;
            touch(i, c, on);
            touch(i, c - off, on);
            touch(i, c + off, on);
        }
    }

    void touch(int r, int c, boolean on) {
        if (c < 0 || c >= len) return;
        heat[r][c] = on ? 1 : 0;
    }

    void go(int r, LinkedList<String> sofar) {
        if (r == len) {
            store.add(new ArrayList<>(sofar));
            return;
        }
        for (int c = 0; c < len; c++) {
            if (heat[r][c] > 0) continue;
            sofar.addLast(".".repeat(c) + 'Q' + ".".repeat(len - 1 - c));
            shade(r, c, true);
            go(r + 1, sofar);
            shade(r, c, false);
            sofar.removeLast();
        }
    }

    public List<List<String>> solveNQueens(int n) {
        len = n;
        heat = new int[n][n];
        go(0, new LinkedList<>());
        //System.out.println(Arrays.deepToString(heat));
        return store;
    }
}
