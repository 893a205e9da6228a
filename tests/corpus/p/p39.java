import java.util.*;

class Solution {
    public static void main(String[] args) {
        System.out.println(new Solution().solveNQueens(4));
    }

    public List<List<String>> solveNQueens(int n) {
        return queens(new boolean[n][n], 0);
    }

    static List<List<String>> queens(boolean[][] board, int row) {
        List<List<String>> list = new ArrayList<>();
        if (row == board.length) {
            list.add(display(board));
            return list;
        }
        // placing the queen and checking for every row and col
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = true;
                list.addAll(queens(board, row + 1));
                board[row][col] = false;
            }
        }
        return list;
    }

    static boolean isSafe(boolean[][] board, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (board[i][col]) return false;
        }
        int maxLeft = Math.min(row, col);
        for (int i = 1; i <= maxLeft; i++) {
            if (board[row - i][col - i]) return false;
        }
        int maxRight = Math.min(row, board.length - col - 1);
        for (int i = 1; i < maxRight; i++) {
            if (board[row - i][col + i]) return false;
        }
        return true;
    }

    static List<String> display(boolean[][] board) {
        List<String> rows = new ArrayList<>();
        for (boolean[] row : board) {
            StringBuilder sb = new StringBuilder();
            for (boolean element : row) {
                sb.append(element ? 'Q' : '.');
            }
            rows.add(sb.toString());
        }
        return rows;
    }
}
