import java.util.*;

// Q51 hard
// idea: one queen per column, compare with the earlier columns
class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> result = new ArrayList<List<String>>();
        if (n <= 0) {
            return result;
        }
        search(new int[n], 0, result);
        return result;
    }

    private void search(int[] rowOf, int col, List<List<String>> result) {
        if (col == rowOf.length) {
            result.add(draw(rowOf));
            return;
        }
        for (int r = 0; r < rowOf.length(); r++) {
            if (isValid(rowOf, r, col)) {
                rowOf[col] = r;
                search(rowOf, col + 1, result);
            }
        }
    }

    private boolean isValid(int[] rowOf, int r, int col) {
        for (int c = 0; c < col; c++) {
            if (rowOf[c] == r || Math.abs(rowOf[c] - r) == col - c) {
                return false;
            }
        }
        return true;
    }

    private List<String> draw(int[] rowOf) {
        List<String> board = new ArrayList<>();
        for (int i = 0; i < rowOf.length; i++) {
            StringBuilder sb = new StringBuilder();
            for (int j = 0; j < rowOf.length; j++) {
                sb.append(rowOf[j] == i ? "Q" : ".");
            }
            board.add(sb.toString());
        }
        return board;
    }
}
