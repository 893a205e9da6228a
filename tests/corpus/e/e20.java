import java.util.*;

class Solution {
    List<List<String>> res;
    int[] leftRow, d1, d2;

    public List<List<String>> solveNQueens(int n) {
        res = new ArrayList<>();
        leftRow = new int[n];
        d1 = new int[2 * n];
        d2 = new int[2 * n];
        char[][] g = new char[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                g[i][j] = '.';
        put(g, 0, n);
        return res;
    }

    // one queen in each column, left to right
    void put(char[][] g, int col, int n) {
        if (col == n) {
            res.add(snapshot(g));
            return;
        }
        for (int row = 0; row < n; row++) {
            if (leftRow[row] + d1[row + col] + d2[n + col - row] == 0) {
                g[row][col] = 'Q';
                leftRow[row] = 1;
                d1[row + col] = 1;
                d2[n + col - row] = 1;
                put(g, row + 1, n);
                g[row][col] = '.';
                leftRow[row] = 0;
                d1[row + col] = 0;
                d2[n + col - row] = 0;
            }
        }
    }

    List<String> snapshot(char[][] g) {
        List<String> l = new LinkedList<>();
        for (int i = 0; i < g.length; i++) {
            l.add(g[i].toString());
        }
        return l;
    }
}
