class Solution {
    List<char[][]> saved = new ArrayList<>();
    boolean[] file, up, down;

    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (char[] g : grid) Arrays.fill(g, '.');
        file = new boolean[n];
        up = new boolean[2 * n];
        down = new boolean[2 * n];

        put(grid, 0);

        List<List<String>> output = new ArrayList<>();
        for (char[][] s : saved) {
            List<String> rows = new ArrayList<>();
            for (char[] line : s) rows.add(String.valueOf(line));
            output.add(rows);
        }
        return output;
    }

    void put(char[][] grid, int r) {
        int n = grid.length;
        if (r == n) {
            saved.add(grid.clone());
            return;
        }
        for (int c = 0; c < n; c++) {
            if (file[c] || up[r + c] || down[r - c + n]) continue;
            file[c] = up[r + c] = down[r - c + n] = true;
            grid[r][c] = 'Q';
            put(grid, r + 1);
            grid[r][c] = '.';
            file[c] = up[r + c] = down[r - c + n] = false;
        }
    }
}
