import java.util.*;

class Solution {
    static boolean validate(char[][] board, int row, int col) {
        int x = row, y = col;
        while (x >= 0 && y >= 0) {
            if (board[x][y] == 'Q') return false;
            x--;
            y--;
        }

        x = row;
        y = col;
        while (x < board.length && y >= 0) {
            if (board[x][y] == 'Q') return false;
            x++;
            y--;
        }

        for (int k = 0; k < board.length; k++) {
            if (board[k][col] == 'Q') return false;
        }
        return true;
    }

    static void dfs(int col, char[][] board, List<List<String>> res) {
        if (col == board.length) {
            List<String> cur = new ArrayList<>();
            for (char[] r : board) cur.add(new String(r));
            res.add(cur);
            return;
        }
        for (int row = 0; row < board.length; row++) {
            if (validate(board, row, col)) {
                board[row][col] = 'Q';
                dfs(col + 1, board, res);
                board[row][col] = '.';
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (int i = 0; i < n; i++) Arrays.fill(board[i], '.');
        List<List<String>> res = new ArrayList<>();
        dfs(0, board, res);
        return res;
    }
}

class Driver {
    public static void main(String[] args) {
        int i = 1;
        for (List<String> b : new Solution().solveNQueens(4)) {
            System.out.println("Arrangement " + i++);
            for (String s : b) System.out.println(s);
        }
    }
}
