import java.util.*;

class Solution {
    char[][] b;
    List<List<String>> res;

    public List<List<String>> solveNQueens(int n) {
        res = new ArrayList<>();
        b = new char[n][n];
        solve(0, n);
        return res;
    }

    public void solve(int r, int n) {
        if (r == n) {
            List<String> l = new ArrayList<>();
            for (int i = 0; i < n; i++) l.add(String.valueOf(b[i]));
            res.add(l);
        }
        for (int c = 0; c < n; c++) {
            if (b[r][c] != 'Q' && free(r, c, n)) {
                b[r][c] = 'Q';
                solve(r + 1, n);
                b[r][c] = '.';
            }
        }
    }

    public boolean free(int r, int c, int n) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (b[i][j] != 'Q') continue;
                if (i == r || j == c) return false;
                if (i == j && r == c) return false;
                if (i + j == n - 1 && r + c == n - 1) return false;
            }
        }
        return true;
    }

    // public boolean inside(int r, int c, int n) {
    //     return r >= 0 && c >= 0 && r < n && c < n;
    // }
}
