import java.util.*;

class Solution {
    char[][] grid;
    int N;
    List<List<String>> output;

    public List<List<String>> solveNQueens(int n) {
        N = n;
        output = new ArrayList<>();
        char[][] grid = new char[n][n];
        for (int i = 0; i < n; i++) {
            Arrays.fill(grid[i], '.');
        }
        backtrack(0);
        return output;
    }

    void printGrid() {
        for (char[] r : grid) System.out.println(Arrays.toString(r));
    }

    void backtrack(int level) {
        if (level == N) {
            ArrayList<String> b = new ArrayList<>();
            for (int i = 0; i < N; i++) b.add(new String(grid[i]));
            output.add(b);
            return;
        }
        for (int x = 0; x < N; x++) {
            if (conflict(level, x)) continue;
            grid[level][x] = 'Q';
            // printGrid();
            backtrack(level + 1);
            grid[level][x] = '.';
        }
    }

    boolean conflict(int y, int x) {
        for (int i = 0; i < y; i++)
            for (int j = 0; j < N; j++)
                if (grid[i][j] == 'Q' && (j == x || i + j == x + y || i - j == y - x))
                    return true;
        return false;
    }
}
