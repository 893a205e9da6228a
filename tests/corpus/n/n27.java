class Solution {

    List<List<String>> result = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for (int i = 0; i < n; i++) Arrays.fill(grid[i], '.');
        backtrack(grid, 0, n);
        return result;
    }

    void backtrack(char[][] grid, int r, int n) {
        if (r >= n) {
            List<String> config = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                config.add(grid[i].toString());
            }
            result.add(config);
            return;
        }

        for (int c = 0; c < n; c++) {
            if (underAttack(grid, r, c, n) == false) {
                grid[r][c] = 'Q';
                backtrack(grid, r + 1, n);
                grid[r][c] = '.';
            }
        }
    }

    // O(n^2) but whatever
    boolean underAttack(char[][] grid, int r, int c, int n) {
        for (int i = 0; i < r; i++)
            for (int j = 0; j < n; j++)
                if (grid[i][j] == 'Q' && (j == c || i + j == r + c || i - j == r - c))
                    return true;
        return false;
    }
}
