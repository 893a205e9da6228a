import java.util.*;

public class Solution {
    private Set<Integer> columns = new HashSet<>();
    private Set<Integer> diagonals = new HashSet<>();
    private Set<Integer> antiDiagonals = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<>();
        search(res, new int[n], 0);
        return res;
    }

    private void search(List<List<String>> res, int[] queens, int r) {
        int n = queens.length;
        if (r == n) {
            res.add(build(queens));
            return;
        }
        for (int c = 0; c < n; c++) {
            if (columns.contains(c) || diagonals.contains(r - c) || antiDiagonals.contains(r + c)) {
                continue;
            }
            queens[r] = c;
            columns.add(c);
            diagonals.add(r - c);
            antiDiagonals.add(r + c);
            search(res, queens, r + 1);
            columns.remove(c);
            diagonals.remove(r - c);
            antiDiagonals.remove(r - c);
        }
    }

    private List<String> build(int[] queens) {
        List<String> board = new ArrayList<>();
        for (int q : queens) {
            board.add(".".repeat(q) + "Q" + ".".repeat(queens.length - q - 1));
        }
        return board;
    }
}
