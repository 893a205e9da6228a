class Solution {
    List<List<String>> list = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        queens(board, 0);
        return list;
    }

    void queens(char[][] board, int row) {
        if (row == board.length) {
            List<String> one = new ArrayList<>();
            for (int i = 0; i < board.length; i++) {
                one.add(board[i].toString());
            }
            list.add(one);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = 'Q';
                queens(board, row + 1);
                board[row][col] = '.';
            }
        }
    }

    boolean isSafe(char[][] board, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (board[i][col] == 'Q') return false;
        }
        int maxLeft = Math.min(row, col);
        for (int i = 1; i <= maxLeft; i++) {
            if (board[row - i][col - i] == 'Q') return false;
        }
        int maxRight = Math.min(row, board.length - col - 1);
        for (int i = 1; i <= maxRight; i++) {
            if (board[row - i][col + i] == 'Q') return false;
        }
        return true;
    }
}
