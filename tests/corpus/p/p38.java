import java.util.*;

/*
 Time Complexity : O(n!)
 Space Complexity : O(n^2)
 Approach : place row by row, look only upwards
*/
class Solution {
    List<List<String>> result;
    boolean[][] grid;

    public List<List<String>> solveNQueens(int n) {
        result = new ArrayList<>();
        grid = new boolean[n][n];
        recurse(0, n);
        return result;
    }

    private void recurse(int r, int n) {
        //base
        if (r == n) {
            List<String> li = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                String s = "";
                for (int j = 0; j < n; j++) {
                    if (grid[i][j]) s += "Q";
                    else s += ".";
                }
                li.add(s);
                result.add(li);
            }
            return;
        }
        //logic
        for (int c = 0; c < n; c++) {
            if (isSafe(r, c, n)) {
                grid[r][c] = true;   //action
                recurse(r + 1, n);   //recurse
                grid[r][c] = false;  //backtrack
            }
        }
    }

    private boolean isSafe(int r, int c, int n) {
        for (int d = 1; d <= r; d++) {
            if (grid[r - d][c]) return false;
            if (c - d >= 0 && grid[r - d][c - d]) return false;
            if (c + d < n && grid[r - d][c + d]) return false;
        }
        return true;
    }
}
