import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<ArrayList<String>>();
        walk(n, new ArrayList<Integer>(), boards);
        return boards;
    }

    private void walk(int n, List<Integer> cols, List<List<String>> boards) {
        if (cols.size() == n) {
            ArrayList<String> b = new ArrayList<String>();
            for (int c : cols) {
                b.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            }
            boards.add(b);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (fits(cols, c)) {
                cols.add(c);
                walk(n, cols, boards);
                cols.remove(cols.size() - 1);
            }
        }
    }

    private boolean fits(List<Integer> cols, int c) {
        int r = cols.size();
        for (int i = 0; i < r; i++) {
            int gap = Math.abs(cols.get(i) - c);
            if (gap == 0 || gap == r - i) {
                return false;
            }
        }
        return true;
    }
}
