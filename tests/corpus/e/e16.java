import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new ArrayList<>();
        char[][] chess = new char[n][n];
        nq(chess, 0, ans);
        return ans;
    }

    void nq(char[][] chess, int row, List<List<String>> ans) {
        if (row == chess.length) {
            List<String> one = new ArrayList<>();
            for (char[] x : chess) {
                one.add(String.valueOf(x));
            }
            ans.add(one);
            return;
        }
        for (int col = 0; col < chess.length; col++) {
            if (isItSafe(chess, row, col)) {
                chess[row][col] = 'Q';
                nq(chess, row + 1, ans);
                chess[row][col] = '.';
            }
        }
    }

    boolean isItSafe(char[][] chess, int row, int col) {
        int n = chess.length;
        for (int i = 0; i < row; i++) {
            if (chess[i][col] == 'Q') return false;
        }
        for (int i = row, j = col; i >= 0 && j >= 0; i--, j--) {
            if (chess[i][j] == 'Q') return false;
        }
        for (int i = row, j = col; i < n && j < n; i++, j++) {
            if (chess[i][j] == 'Q') return false;
        }
        return true;
    }
}
