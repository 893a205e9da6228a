import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<Integer>> placements = new ArrayList<>();
        fill(n, new ArrayList<>(), placements);
        List<List<String>> boards = new ArrayList<>();
        for (List<Integer> queens : placements) {
            boards.add(draw(queens));
        }
        return boards;
    }

    private void fill(int n, List<Integer> queens, List<List<Integer>> placements) {
        if (queens.size() == n) {
            // The list keeps changing, so record a copy.
            placements.add(new ArrayList<>(queens));
            return;
        }
        // The squares are numbered row by row, and each queen keeps to a row of her own.
        int first = queens.size() * n;
        for (int square = first; square < first + n; square++) {
            if (isSafe(n, queens, square)) {
                queens.add(square);
                fill(n, queens, placements);
                queens.remove(queens.size() - 1);
            }
        }
    }

    private boolean isSafe(int n, List<Integer> queens, int square) {
        int row = square / n;
        int col = square % n;
        for (int other : queens) {
            int otherRow = other / n;
            int otherCol = other % n;
            if (row == otherRow || col == otherCol) {
                return false;
            }
            if (Math.abs(col - otherCol) == Math.abs(row - otherRow)) {
                return false;
            }
        }
        return true;
    }

    private List<String> draw(List<Integer> queens) {
        int n = queens.size();
        List<String> board = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            board.add(".".repeat(n));
        }
        for (int square : queens) {
            char[] cells = board.get(square / n).toCharArray();
            cells[square % n] = 'Q';
            board.set(square / n, new String(cells));
        }
        return board;
    }
}
