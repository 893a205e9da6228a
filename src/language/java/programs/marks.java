import java.util.ArrayList;
import java.util.List;

class Solution {
    // Several queens can attack one square, so each square counts its attackers.
    private int[][] attacks;

    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = ".".repeat(n).toCharArray();
        }
        attacks = new int[n][n];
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
            if (attacks[row][col] == 0) {
                board[row][col] = 'Q';
                mark(n, row, col, 1);
                fill(n, row + 1, board, boards);
                mark(n, row, col, -1);
                board[row][col] = '.';
            }
        }
    }

    private void mark(int n, int row, int col, int change) {
        for (int below = row + 1; below < n; below++) {
            int distance = below - row;
            attacks[below][col] += change;
            if (col - distance >= 0) {
                attacks[below][col - distance] += change;
            }
            if (col + distance < n) {
                attacks[below][col + distance] += change;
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
