# Leetcode 51
# Time : O(N!)  Space : O(N^2)
class Solution {
    String[][] cells;
    List<List<String>> done;

    public List<List<String>> solveNQueens(int n) {
        done = new ArrayList<>();
        cells = new String[n][n];
        for (String[] r : cells) Arrays.fill(r, ".");
        putFrom(0);
        return done;
    }

    void putFrom(int a) {
        if (a == cells.length) {
            List<String> li = new ArrayList<>();
            for (String[] r : cells) li.add(Arrays.toString(r));
            done.add(li);
            return;
        }
        for (int b = 0; b < cells.length; b++) {
            if (attackers(a, b) == 0) {
                cells[a][b] = "Q";
                putFrom(a + 1);
                cells[a][b] = ".";
            }
        }
    }

    int attackers(int a, int b) {
        int cnt = 0;
        for (int i = 0; i < a; i++)
            for (int j = 0; j < cells.length; j++)
                if (cells[i][j].equals("Q") && (j == b || i + j == a + b || i - j == a - b))
                    cnt++;
        return cnt;
    }
}
