class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new ArrayList<>();
        queens(new boolean[n][n], new int[n][2], 0, ans);
        return ans;
    }

    // qpsf = queens placed so far
    public void queens(boolean[][] box, int[][] at, int qpsf, List<List<String>> ans) {
        int n = box.length;
        if (qpsf == n) {
            List<String> one = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                String s = "";
                for (int j = 0; j < n; j++) s += box[i][j] ? "Q" : ".";
                one.add(s);
            }
            ans.add(one);
            return;
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (isQueenSafe(at, qpsf, i, j)) {
                    box[i][j] = true;
                    at[qpsf][0] = i;
                    at[qpsf][1] = j;
                    queens(box, at, qpsf + 1, ans);
                    box[i][j] = false;
                }
            }
        }
    }

    public boolean isQueenSafe(int[][] at, int qpsf, int i, int j) {
        for (int q = 0; q < qpsf; q++) {
            int dr = Math.abs(at[q][0] - i), dc = Math.abs(at[q][1] - j);
            if (dr == 0 || dc == 0 || dr == dc) return false;
        }
        return true;
    }
}
