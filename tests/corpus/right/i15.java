import java.util.HashSet;
import java.util.Set;

class Solution {
    private final Set<Integer> occupiedCols = new HashSet<>();
    private final Set<Integer> occupiedDiag1s = new HashSet<>();
    private final Set<Integer> occupiedDiag2s = new HashSet<>();

    public int totalNQueens(int n) {
        return helper(0, 0, n);
    }

    private int helper(int row, int count, int n) {
        for (int col = 0; col < n; col++) {
            int diag1 = row - col, diag2 = row + col;
            if (occupiedCols.contains(col) || occupiedDiag1s.contains(diag1) || occupiedDiag2s.contains(diag2))
                continue;
            // we can now place a queen here
            if (row == n - 1)
                count++;
            else {
                occupiedCols.add(col);
                occupiedDiag1s.add(diag1);
                occupiedDiag2s.add(diag2);
                count = helper(row + 1, count, n);
                // recover
                occupiedCols.remove(col);
                occupiedDiag1s.remove(diag1);
                occupiedDiag2s.remove(diag2);
            }
        }
        return count;
    }
}
