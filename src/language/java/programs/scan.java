import java.util.ArrayList;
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
            // The rows below are still empty, so only the rows above can attack.
            boolean safe = true;
            for (int distance = 1; distance <= row; distance++) {
                if (board[row - distance][col] == 'Q') {
                    safe = false;
                }
            }
            for (int distance = 1; distance <= row && col - distance >= 0; distance++) {
                if (board[row - distance][col - distance] == 'Q') {
                    safe = false;
                }
            }
            for (int distance = 1; distance <= row && col + distance < n; distance++) {
                if (board[row - distance][col + distance] == 'Q') {
                    safe = false;
                }
            }
            if (safe) {
                board[row][col] = 'Q';
                fill(n, row + 1, board, boards);
                board[row][col] = '.';
            }
        }
    }

    private List<String> draw(char[][] board) {
        List<String> lines = new ArrayList<>();
        for (char[] cells : board) {
            lines.add(new String(cells));
        }
        return lines;
    }
}
