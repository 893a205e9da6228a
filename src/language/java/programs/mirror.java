import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<Integer> queens = new ArrayList<>();
        List<List<String>> boards = new ArrayList<>();
        fill(n, 0, 0, 0, queens, boards);
        return boards;
    }

    // Each mask has a one for every square of this row that is attacked along its lines.
    private void fill(int n, int columns, int diagonals, int antiDiagonals, List<Integer> queens,
            List<List<String>> boards) {
        if (queens.size() == n) {
            boards.add(draw(queens));
            // The search finds both images of a board that starts in the middle column.
            if (queens.get(0) < n / 2) {
                List<Integer> mirrored = new ArrayList<>();
                for (int col : queens) {
                    mirrored.add(n - 1 - col);
                }
                boards.add(draw(mirrored));
            }
            return;
        }
        int full = (1 << n) - 1;
        int free = full & ~(columns | diagonals | antiDiagonals);
        if (queens.isEmpty()) {
            // Boards that start in the right half come from mirroring, so skip them.
            int half = (n + 1) / 2;
            free &= (1 << half) - 1;
        }
        while (free != 0) {
            // A number and its negative share only their lowest set bit.
            int bit = free & -free;
            free ^= bit;
            int col = Integer.numberOfTrailingZeros(bit);
            queens.add(col);
            // A diagonal attack moves one column sideways with each row.
            fill(n, columns | bit, (diagonals | bit) << 1, (antiDiagonals | bit) >> 1, queens,
                    boards);
            queens.remove(queens.size() - 1);
        }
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
