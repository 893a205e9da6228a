import java.util.ArrayList;
import java.util.List;

/**
 * 51. N-Queens
 * Runtime: 2 ms
 */
class Solution {
    private int size;
    private int[] queens;
    private boolean[] col, main, sub;
    private List<List<String>> solutions;

    public List<List<String>> solveNQueens(int n) {
        size = n;
        queens = new int[n];
        col = new boolean[n];
        main = new boolean[2 * n - 1];
        sub = new boolean[2 * n - 1];
        solutions = new ArrayList<>();
        backtrack(0);
        return solutions;
    }

    private void mark(int r, int c, boolean value) {
        col[c] = value;
        main[r - c + size - 1] = value;
        sub[r + c] = value;
    }

    private void backtrack(int r) {
        for (int c = 0; c < size; c++) {
            if (col[c] || main[r - c + size - 1] || sub[r + c]) {
                continue;
            }
            queens[r] = c;
            mark(r, c, true);
            if (r + 1 == size) {
                addSolution();
            } else {
                backtrack(r + 1);
            }
            mark(r, c, false);
        }
    }

    private void addSolution() {
        List<String> board = new ArrayList<>();
        for (int q : queens) {
            StringBuilder sb = new StringBuilder(".".repeat(size));
            sb.setCharAt(q, 'Q');
            board.add(sb.toString());
        }
        solutions.add(board);
    }
}
