import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        return queens(new boolean[n][n], 0);
    }

    static List<List<String>> queens(boolean[][] board, int row) {
        List<List<String>> ans = new ArrayList<>();
        if (row == board.length) {
            ans.add(display(board));
            return ans;
        }
        // placing the queen and checking for every row and col
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = true;
                ans.addAll(queens(board, row + 1));
                board[row][col] = false;
            }
        }
        return ans;
    }

    static boolean isSafe(boolean[][] board, int row, int col) {
        int maxLeft = Math.min(row, col);
        for (int i = 1; i <= maxLeft; i++) {
            if (board[row - i][col - i]) {
                return false;
            }
        }
        int maxRight = Math.min(row, board.length - col - 1);
        for (int i = 1; i <= maxRight; i++) {
            if (board[row - i][col + i]) {
                return false;
            }
        }
        return true;
    }

    static List<String> display(boolean[][] board) {
        List<String> list = new ArrayList<>();
        StringBuilder sb = new StringBuilder();
        for (boolean[] row : board) {
            for (boolean element : row) {
                if (element) sb.append("Q");
                else sb.append(".");
            }
            list.add(sb.toString());
        }
        return list;
    }
}
