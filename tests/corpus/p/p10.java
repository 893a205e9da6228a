import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Created on 2021/6/12.
 */
class Solution {
    private Set<Integer> cols = new HashSet<>();
    private Set<Integer> pie = new HashSet<>();
    private Set<Integer> na = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> res = new ArrayList<>();
        dfs(res, new ArrayList<>(), 0, n);
        return res;
    }

    private void dfs(List<List<String>> res, List<String> path, int row, int n) {
        if (row == n) {
            res.add(path);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (cols.contains(i) || pie.contains(row + i) || na.contains(row - i)) {
                continue;
            }
            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[i] = 'Q';

            path.add(new String(line));
            cols.add(i);
            pie.add(row + i);
            na.add(row - i);

            dfs(res, path, row + 1, n);

            path.remove(path.size() - 1);
            cols.remove(i);
            pie.remove(row + i);
            na.remove(row - i);
        }
    }
}
