import java.util.ArrayList;
import java.util.List;

/*
 * Two queens are on a diagonal when the line between them
 * has gradient 1 or -1.
 */
class Solution {

    private final List<int[]> points = new ArrayList<>();

    private boolean compatible(int x, int y) {
        for (int[] p : points) {
            if (p[1] == y) {
                return false;
            }
            int slope = (y - p[1]) / (x - p[0]);
            if (slope == 1 || slope == -1) {
                return false;
            }
        }
        return true;
    }

    private List<List<String>> from(int x, int n) {
        List<List<String>> mine = new ArrayList<>();
        if (x == n) {
            List<String> b = new ArrayList<>();
            points.forEach(p -> b.add(".".repeat(p[1]) + "Q" + ".".repeat(n - p[1] - 1)));
            mine.add(b);
            return mine;
        }
        for (int y = 0; y < n; y++) {
            if (compatible(x, y)) {
                points.add(new int[]{x, y});
                mine.addAll(from(x + 1, n));
                points.remove(points.size() - 1);
            }
        }
        return mine;
    }

    public List<List<String>> solveNQueens(int n) {
        return from(0, n);
    }
}
