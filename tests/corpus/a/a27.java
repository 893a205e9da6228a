class Solution {
    /* x[k] = column of kth queen, 1 based like in Horowitz Sahni */
    int[] x;
    List<List<String>> sol = new ArrayList<>();

    boolean place(int k, int i) {
        for (int j = 1; j < k; j++) {
            if (x[j] == i || Math.abs(x[j] - i) == Math.abs(j - k)) {
                return false;
            }
        return true;
    }

    void write(int n) {
        List<String> cur = new ArrayList<>();
        for (int a = 1; a <= n; a++) {
            StringBuffer s = new StringBuffer();
            for (int b = 1; b <= n; b++) {
                if (x[a] == b) s.append("Q");
                else s.append(".");
            }
            cur.add(s.toString());
        }
        sol.add(cur);
    }

    void nqueens(int k, int n) {
        for (int i = 1; i <= n; i++) {
            if (place(k, i)) {
                x[k] = i;
                if (k == n) write(n);
                else nqueens(k + 1, n);
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        x = new int[n + 1];
        nqueens(1, n);
        return sol;
    }
}
