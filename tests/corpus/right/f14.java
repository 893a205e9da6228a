class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        List<List<String>> all = new ArrayList<>();
        fill(board, n - 1, all);
        return all;
    }

    // works from the bottom row to the top
    private void fill(char[][] board, int row, List<List<String>> all) {
        if (row < 0) {
            List<String> snapshot = new ArrayList<>();
            for (char[] r : board) snapshot.add(new String(r));
            all.add(snapshot);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            board[row][col] = 'Q';
            if (valid(board, row, col)) fill(board, row - 1, all);
            board[row][col] = '.';
        }
    }

    private boolean valid(char[][] board, int x, int y) {
        for (int i = x + 1; i < board.length; i++) {
            for (int j = 0; j < board.length; j++) {
                if (board[i][j] == 'Q' && (j == y || i + j == x + y || i + y == x + j))
                    return false;
            }
        }
        return true;
    }
}
