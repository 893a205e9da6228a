import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    static class Queen {
        int x, y;
        Queen(int x, int y) { this.x = x; this.y = y; }

        boolean kills(Queen o) {
            if (x == o.x || y == o.y) return true;
            int slope = (o.y - y) / (o.x - x);
            return slope == 1 || slope == -1;
        }
    }

    private final List<List<String>> output = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        search(new ArrayList<>(), n);
        return output;
    }

    private void search(List<Queen> army, int n) {
        if (army.size() == n) {
            List<String> pic = new ArrayList<>();
            for (Queen q : army) {
                char[] line = new char[n];
                Arrays.fill(line, '.');
                line[q.y] = 'Q';
                pic.add(new String(line));
            }
            output.add(pic);
            return;
        }
        for (int y = 0; y < n; y++) {
            Queen cand = new Queen(army.size(), y);
            if (army.stream().noneMatch(q -> q.kills(cand))) {
                army.add(cand);
                search(army, n);
                army.remove(army.size() - 1);
            }
        }
    }
}
