import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        List<List<String>> res = new ArrayList<>();
        dfs(board, 0, res);
        return res;
    }

    private void dfs(char[][] board, int col, List<List<String>> res) {
        if (col == board.length) {
            res.add(construct(board));
            return;
        }
        for (int i = 0; i < board.length; i++) {
            if (validate(board, i, col)) {
                board[i][col] = 'Q';
                dfs(board, col + 1, res);
                board[i][col] = '.';
            }
        }
    }

    private boolean validate(char[][] board, int x, int y) {
        for (int i = 0; i < board.length; i++)
            for (int j = 0; j < y; j++)
                if (board[i][j] == 'Q' && (x == i || x + y == i + j || x - y == i - j))
                    return false;
        return true;
    }

    private List<String> construct(char[][] board) {
        List<String> l = new LinkedList<>();
        for (char[] r : board) l.add(String.valueOf(r));
        return l;
    }
}
