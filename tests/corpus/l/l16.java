class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new LinkedList<>();
        queenComb(new boolean[n][n], 0, -1, ans);
        return ans;
    }

    // qpsf = queens placed so far
    public static void queenComb(boolean[][] chess, int qpsf, int lcno, List<List<String>> ans) {
        int n = chess.length;
        if (qpsf == n) {
            List<String> one = new LinkedList<>();
            for (boolean[] r : chess) {
                String s = "";
                for (boolean b : r) s = s + (b ? 'Q' : '.');
                one.add(s);
            }
            ans.add(one);
            return;
        }
        for (int cell = 0; cell < n * n; cell++) {
            int r = cell / n, c = cell % n;
            if (!chess[r][c] && isQueenSafe(chess, r, c)) {
                chess[r][c] = true;
                queenComb(chess, qpsf + 1, cell, ans);
                chess[r][c] = false;
            }
        }
    }

    public static boolean isQueenSafe(boolean[][] chess, int r, int c) {
        int[][] dir = {{-1,0},{-1,1},{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1}};
        for (int[] d : dir) {
            int x = r + d[0], y = c + d[1];
            while (x >= 0 && y >= 0 && x < chess.length && y < chess.length) {
                if (chess[x][y]) return false;
                x += d[0]; y += d[1];
            }
        }
        return true;
    }
}
