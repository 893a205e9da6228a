import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    private final List<String> rows = new ArrayList<>();
    private final Set<Integer> columns = new HashSet<>();
    private final Set<Integer> diagonals = new HashSet<>();
    private final Set<Integer> antiDiagonals = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        fill(0, n, boards);
        return boards;
    }

    private void fill(int row, int n, List<List<String>> boards) {
        if (row == n) {
            boards.add(List.copyOf(rows));
            return;
        }
        for (int col = 0; col < n; col++) {
            // Check
            if (columns.contains(col) || diagonals.contains(row - col) || antiDiagonals.contains(row + col)) {
                continue;
            }
            // Place
            rows.add(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
            columns.add(col);
            diagonals.add(row - col);
            antiDiagonals.add(row + col);
            // Recurse
            fill(row + 1, n, boards);
            // Undo
            rows.remove(row);
            columns.remove(col);
            diagonals.remove(row - col);
            antiDiagonals.remove(row + col);
        }
    }
}
