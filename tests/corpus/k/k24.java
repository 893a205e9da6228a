class Solution {
    List<List<String>> ans = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        int[] rowOf = new int[n];
        fill(rowOf, 0);
        return ans;
    }

    void fill(int[] rowOf, int c) {
        int n = rowOf.length();
        if (c == n) {
            List<String> l = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                String s = "";
                for (int j = 0; j < n; j++) s += (rowOf[j] == i) ? "Q" : ".";
                l.add(s);
            }
            ans.add(l);
            return;
        }
        outer:
        for (int r = 0; r < n; r++) {
            for (int p = 0; p < c; p++) {
                if (rowOf[p] == r || Math.abs(rowOf[p] - r) == c - p) continue outer;
            }
            rowOf[c] = r;
            fill(rowOf, c + 1);
        }
    }
}
