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
        for (int col = 0; col < n; col++) {
            if (isSafe(queens, col)) {
                queens.add(col);
                fill(n, queens, placements);
                queens.remove(queens.size() - 1);
            }
        }
    }

    private boolean isSafe(List<Integer> queens, int col) {
        int row = queens.size();
        for (int otherRow = 0; otherRow < row; otherRow++) {
            int otherCol = queens.get(otherRow);
            // Two queens share a diagonal when they are as many columns apart as rows.
            int distance = row - otherRow;
            if (col == otherCol || Math.abs(col - otherCol) == distance) {
                return false;
            }
        }
        return true;
    }

    private List<String> draw(List<Integer> queens) {
        List<String> board = new ArrayList<>();
        for (int col : queens) {
            char[] cells = ".".repeat(queens.size()).toCharArray();
            cells[col] = 'Q';
            board.add(new String(cells));
        }
        return board;
    }
}
