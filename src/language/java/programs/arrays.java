import java.util.ArrayList;
import java.util.List;

class Solution {
    private char[][] board;
    private boolean[] columns;
    private boolean[] diagonals;
    private boolean[] antiDiagonals;
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = ".".repeat(n).toCharArray();
        }
        columns = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antiDiagonals = new boolean[2 * n - 1];
        boards = new ArrayList<>();
        fill(n, 0);
        return boards;
    }

    private void fill(int n, int row) {
        if (row == n) {
            boards.add(draw());
            return;
        }
        for (int col = 0; col < n; col++) {
            // Squares on one diagonal share a difference, and on one anti-diagonal a sum.
            // The difference can be negative, so it is shifted to start at zero.
            int diagonal = row - col + n - 1;
            int antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns[col] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = 'Q';
            columns[col] = true;
            diagonals[diagonal] = true;
            antiDiagonals[antiDiagonal] = true;

            // Recurse: each row holds one queen, so this row is done.
            fill(n, row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = '.';
            columns[col] = false;
            diagonals[diagonal] = false;
            antiDiagonals[antiDiagonal] = false;
        }
    }

    private List<String> draw() {
        List<String> lines = new ArrayList<>();
        for (char[] cells : board) {
            lines.add(new String(cells));
        }
        return lines;
    }
}
