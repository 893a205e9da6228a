import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        // Each entry is a whole partial placement, so there is nothing to undo.
        Deque<List<Integer>> stack = new ArrayDeque<>();
        stack.push(new ArrayList<>());
        while (!stack.isEmpty()) {
            List<Integer> queens = stack.pop();
            if (queens.size() == n) {
                boards.add(draw(queens));
                continue;
            }
            for (int col = 0; col < n; col++) {
                if (isSafe(queens, col)) {
                    List<Integer> extended = new ArrayList<>(queens);
                    extended.add(col);
                    stack.push(extended);
                }
            }
        }
        return boards;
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
