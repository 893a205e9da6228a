import java.util.*;

class Solution {
    List<Integer> usedCols = new ArrayList<>();
    Set<Integer> slash = new HashSet<>();
    Set<Integer> backSlash = new HashSet<>();
    List<List<String>> finalAns = new LinkedList<>();

    public List<List<String>> solveNQueens(int n) {
        tryRow(0, n);
        return finalAns;
    }

    private void tryRow(int r, int n) {
        if (r == n) {
            List<String> pic = new ArrayList<>();
            for (int q : usedCols) {
                pic.add(".".repeat(q) + "Q" + ".".repeat(n - q - 1));
            }
            finalAns.add(pic);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (usedCols.contains(c) || slash.contains(r + c) || backSlash.contains(r - c)) continue;

            //choose
            usedCols.add(c);
            slash.add(r + c);
            backSlash.add(r - c);
            //explore
            tryRow(r + 1, n);
            //unchoose
            usedCols.remove(c);
            slash.remove(r + c);
            backSlash.remove(r - c);
        }
    }
}
