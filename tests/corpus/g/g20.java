import java.util.*;

class Solution {
    List<List<String>> res = new ArrayList<>();
    Set<Integer> cols = new HashSet<>();
    Set<Integer> diag = new HashSet<>();
    Set<Integer> anti = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        helper(new ArrayList<String>(), 0, n);
        return res;
    }

    private void helper(List<String> temp, int row, int n) {
        if (row == n) {
            System.out.println(temp);
            res.add(temp);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (cols.contains(i) || diag.contains(row - i) || anti.contains(row + i)) continue;
            char[] arr = new char[n];
            Arrays.fill(arr, '.');
            arr[i] = 'Q';
            temp.add(new String(arr));
            cols.add(i);
            diag.add(row - i);
            anti.add(row + i);
            helper(temp, row + 1, n);
            temp.remove(temp.size() - 1);
            cols.remove(i);
            diag.remove(row - i);
            anti.remove(row + i);
        }
    }
}
