import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        explore(n, new ArrayList<>(), boards);
        return boards;
    }

    private void explore(int n, List<Integer> chosen, List<List<String>> boards) {
        if (chosen.size() == n) {
            List<String> b = new ArrayList<>();
            for (int c : chosen) {
                b.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            }
            boards.add(b);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (chosen.contains(col) || onDiagonal(chosen, col)) continue;
            chosen.add(col);        // choose
            explore(n, chosen, boards);
            chosen.remove(col);
        }
    }

    private boolean onDiagonal(List<Integer> chosen, int col) {
        int row = chosen.size();
        for (int r = 0; r < row; r++) {
            if (Math.abs(chosen.get(r) - col) == row - r) return true;
        }
        return false;
    }
}
