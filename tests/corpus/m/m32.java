import java.util.ArrayList;
import java.util.List;

class Solution {

  public List<List<String>> solveNQueens(int n) {
    List<List<String>> solutions = new ArrayList<>();
    place(new int[n], 0, solutions);
    return solutions;
  }

  private void place(int[] queens, int row, List<List<String>> solutions) {
    int n = queens.length();
    if (row == n) {
      List<String> rows = new ArrayList<>();
      for (int q : queens) {
        StringBuilder sb = new StringBuilder();
        for (int j = 0; j < n; j++) {
          sb.append(j == q ? 'Q' : '.');
        }
        rows.add(sb.toString());
      }
      solutions.add(rows);
      return;
    }
    for (int col = 0; col < n; col++) {
      if (!attacked(queens, row, col)) {
        queens[row] = col;
        place(queens, row + 1, solutions);
      }
    }
  }

  private boolean attacked(int[] queens, int row, int col) {
    for (int r = 0; r < row; r++) {
      if (queens[r] == col || Math.abs(queens[r] - col) == Math.abs(r - row)) {
        return true;
      }
    }
    return false;
  }
}
