class Solution {
    public int totalNQueens(int n) {
        return queens(new boolean[n][n], 0);
    }

    static int queens(boolean[][] board, int row) {
        if (row == board.length) {
            return 1;
        }

        int count = 0;
        // placing the queen and checking for every row and col
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = true;
                count = queens(board, row + 1);
                board[row][col] = false;
            }
        }
        return count;
    }

    static boolean isSafe(boolean[][] board, int row, int col) {
        for (int up = 1; up <= row; up++) {
            boolean[] line = board[row - up];
            if (line[col]) return false;
            if (col - up >= 0 && line[col - up]) return false;
            if (col + up < line.length && line[col + up]) return false;
        }
        return true;
    }
}
