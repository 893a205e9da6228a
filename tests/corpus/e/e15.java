import java.util.*;

class Solution {
    private List<List<String>> all = new ArrayList<>();
    private Set<Integer> vert = new HashSet<>();
    private Set<Integer> plus = new HashSet<>();
    private Set<Integer> minus = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        explore(n, 0, new ArrayList<>());
        return all;
    }

    private void explore(int n, int r, List<String> current) {
        if (r == n) {
            all.add(current);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (vert.contains(c) || plus.contains(r + c) || minus.contains(r - c)) continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[c] = 'Q';

            current.add(new String(line));
            vert.add(c);
            plus.add(r + c);
            minus.add(r - c);
            explore(n, r + 1, current);
            minus.remove(r - c);
            plus.remove(r + c);
            vert.remove(c);
            current.remove(current.size() - 1);
        }
    }
}
