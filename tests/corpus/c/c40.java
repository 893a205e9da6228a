import java.util.*;

class Solution {
    class Chess {
        final int n;
        final boolean[][] has;
        Chess(int n) { this.n = n; has = new boolean[n][n]; }

        boolean at(int r, int c) { return c >= 0 && c < n && has[r][c]; }

        boolean guarded(int r, int c) {
            for (int up = 1; up <= r; up++)
                if (at(r - up, c) || at(r - up, c - up) || at(r - up, c + up)) return true;
            return false;
        }
    }

    List<List<String>> report = new LinkedList<>();

    void search(Chess ch, int r) {
        if (r == ch.n) {
            List<String> entry = new ArrayList<>();
            for (boolean[] rank : ch.has) {
                String s = "";
                for (boolean q : rank) s += (q ? "Q" : ".");
                entry.add(s);
                report.add(entry);
            }
            return;
        }
        for (int c = 0; c < ch.n; c++) {
            if (ch.guarded(r, c)) continue;
            ch.has[r][c] = true;
            search(ch, r + 1);
            ch.has[r][c] = false;
        }
    }

    public List<List<String>> solveNQueens(int n) {
        search(new Chess(n), 0);
        return report;
    }
}
