//Week 9 practice
class Solution {
    private static final int[][] DIRS = {{-1,-1},{-1,0},{-1,1}};
    private char[][] table;
    private final List<List<String>> finished = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        table = new char[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                table[i][j] = '.';
        step(0);
        return finished;
    }

    private boolean seen(int y, int x) {
        for (int[] d : DIRS) {
            int yy = y + d[0], xx = x + d[1];
            while (yy >= 0 && xx >= 0 && xx < table.length) {
                if (table[yy][xx] == 'Q') return true;
                yy += d[0];
                xx += d[1];
            }
        }
        return false;
    }

    private void step(int y) {
        if (y == table.length) {
            List<String> copy = new ArrayList<>();
            for (int i = 0; i < y; i++) {
                copy.add(table[i].toString());
            }
            finished.add(copy);
            return;
        }
        for (int x = 0; x < table.length; x++) {
            if (seen(y, x)) continue;
            table[y][x] = 'Q';
            step(y + 1);
            table[y][x] = '.';
        }
    }
}
