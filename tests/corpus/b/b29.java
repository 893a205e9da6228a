// DAA lab program 10
class Solution {
  char[][] g;
  boolean[][] used;   // 0 col, 1 sum, 2 diff
  List<List<String>> op;

  public List<List<String>> solveNQueens(int n) {
    g = new char[n][n];
    used = new boolean[3][2 * n];
    op = new ArrayList<>();
    queen(0, n);
    return op;
  }

  void setAll(int i, int j, int n, boolean b) {
    used[0][j] = b;
    used[1][i + j] = b;
    used[2][i - j + n] = b;
  }

  void queen(int i, int n) {
    if (i == n) {
      List<String> l = new ArrayList<>();
      for (int k = 0; k < n; k++)
        l.add(String.valueOf(g[k]));
      op.add(l);
      return;
    }
    for (int j = 0; j < n; j++) {
      if (!(used[0][j] || used[1][i + j] || used[2][i - j + n])) {
        setAll(i, j, n, true);
        g[i][j] = 'Q';
        queen(i + 1, n);
        g[i][j] = '.';
        setAll(i, j, n, false);
      }
    }
  }
}
