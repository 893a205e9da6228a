import java.util.*;

class Solution {
    Set<Integer> cols = new HashSet<>();
    Set<Integer> diag = new HashSet<>();
    Set<Integer> anti = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> result = new ArrayList<>();
        backtrack(result, new ArrayList<String>(), 0, n);
        return result;
    }

    private void backtrack(List<List<String>> result, List<String> current, int row, int n) {
        if (row == n) {
            System.out.println(current);
            result.add(current);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (cols.contains(i) || diag.contains(row - i) || anti.contains(row + i)) continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[i] = 'Q';
            current.add(new String(line));
            cols.add(i);
            diag.add(row - i);
            anti.add(row + i);

            backtrack(result, current, row + 1, n);

            current.remove(current.size() - 1);
            cols.remove(i);
            diag.remove(row - i);
            anti.remove(row + i);
        }
    }
}
