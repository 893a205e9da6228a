class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new ArrayList<>();
        solve(new boolean[n][n], 0, ans);
        return ans;
    }

    static void solve(boolean[][] b, int col, List<List<String>> ans) {
        if (col == b.length) {
            saveBoard(b, ans);
            return;
        }
        for (int row = 0; row < b.length; row++) {
            if (free(b, row, col)) {
                b[row][col] = true;
                solve(b, col + 1, ans);
                b[row][col] = false;
            }
        }
    }

    static boolean free(boolean[][] b, int x, int y) {
        for (int i = 0; i < b.length; i++)
            for (int j = 0; j < y; j++)
                if (b[i][j] && (x + j == y + i || x + y == i + j || x == i))
                    return false;
        return true;
    }

    static void saveBoard(boolean[][] b, List<List<String>> ans) {
        String s = "";
        List<String> newBoard = new ArrayList<>();
        for (int i = 0; i < b.length; i++) {
            for (int j = 0; j < b.length; j++) {
                if (b[i][j]) s += "Q";
                else s += ".";
            }
            newBoard.add(s);
        }
        ans.add(newBoard);
    }
}
