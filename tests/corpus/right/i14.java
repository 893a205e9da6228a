import java.util.ArrayList;
import java.util.List;

// https://leetcode.com/problems/n-queens/
class Solution {
    public List<List<String>> solveNQueens(int n) {
        return queens(new boolean[n][n], 0);
    }

    static List<List<String>> queens(boolean[][] board, int row) {
        List<List<String>> list = new ArrayList<>();
        if (row == board.length) {
            List<String> inner = new ArrayList<>();
            for (boolean[] arr : board) {
                String s = "";
                for (boolean element : arr) {
                    if (element) s += "Q";
                    else s += ".";
                }
                inner.add(s);
            }
            list.add(inner);
            return list;
        }
        for (int col = 0; col < board.length; col++) {
            if (isSafe(board, row, col)) {
                board[row][col] = true;
                list.addAll(queens(board, row + 1));
                board[row][col] = false; // backtrack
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
        for (int i = 1; i <= maxRight; i++) {
            if (board[row - i][col + i]) return false;
        }
        return true;
    }
}
