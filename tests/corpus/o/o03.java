import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] chess = new char[n][n];
        for (char[] x : chess) Arrays.fill(x, '.');
        List<List<String>> out = new ArrayList<>();
        helper(chess, 0, out);
        return out;
    }

    void helper(char[][] chess, int col, List<List<String>> out) {
        if (col == chess.length) {
            List<String> one = new ArrayList<>();
            for (int i = 0; i < chess.length; i++) {
                one.add(chess[i].toString());
            }
            out.add(one);
            return;
        }
        for (int row = 0; row < chess.length; row++) {
            if (!attacked(chess, row, col)) {
                chess[row][col] = 'Q';
                helper(chess, col + 1, out);
                chess[row][col] = '.';
            }
        }
    }

    // O(n^2), improve later
    boolean attacked(char[][] chess, int x, int y) {
        for (int i = 0; i < chess.length; i++)
            for (int j = 0; j < y; j++)
                if (chess[i][j] == 'Q' && (x == i || x + y == i + j || x - y == i - j))
                    return true;
        return false;
    }
}
