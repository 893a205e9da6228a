import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = ".".repeat(n).toCharArray();
        }
        List<List<String>> boards = new ArrayList<>();
        fill(n, 0, board, boards);
        return boards;
    }

    private void fill(int n, int row, char[][] board, List<List<String>> boards) {
        if (row == n) {
            boards.add(draw(board));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(n, row, col, board)) {
                // Each call gets its own board, so there is nothing to undo.
                char[][] extended = board.clone();
                extended[row] = Arrays.copyOf(board[row], n);
                extended[row][col] = 'Q';
                fill(n, row + 1, extended, boards);
            }
        }
    }

    private boolean isSafe(int n, int row, int col, char[][] board) {
        // The rows below are still empty, so only the rows above can attack.
        for (int distance = 1; distance <= row; distance++) {
            if (board[row - distance][col] == 'Q') {
                return false;
            }
        }
        for (int distance = 1; distance <= row && col - distance >= 0; distance++) {
            if (board[row - distance][col - distance] == 'Q') {
                return false;
            }
        }
        for (int distance = 1; distance <= row && col + distance < n; distance++) {
            if (board[row - distance][col + distance] == 'Q') {
                return false;
            }
        }
        return true;
    }

    private List<String> draw(char[][] board) {
        List<String> lines = new ArrayList<>();
        for (char[] cells : board) {
            lines.add(new String(cells));
        }
        return lines;
    }
}
