import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    private char[][] board;
    private Set<Integer> columns;
    private Set<Integer> diagonals;
    private Set<Integer> antiDiagonals;
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = ".".repeat(n).toCharArray();
        }
        columns = new HashSet<>();
        diagonals = new HashSet<>();
        antiDiagonals = new HashSet<>();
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
            int diagonal = row - col;
            int antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns.contains(col)
                    || diagonals.contains(diagonal)
                    || antiDiagonals.contains(antiDiagonal)) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = 'Q';
            columns.add(col);
            diagonals.add(diagonal);
            antiDiagonals.add(antiDiagonal);

            // Recurse: each row holds one queen, so this row is done.
            fill(n, row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = '.';
            columns.remove(col);
            diagonals.remove(diagonal);
            antiDiagonals.remove(antiDiagonal);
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
