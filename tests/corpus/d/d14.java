// backtracking practice
class Solution {
    List<List<String>> ans = new ArrayList<>();

    public boolean safe(int[] q, int k, int c) {
        for (int p = 0; p < k; p++) {
            if (q[p] == c || Math.abs(q[p] - c) == Math.abs(p - k)) {
                return false;
            }
        }
        return true;
    }

    public void nq(int[] q, int k) {
        if (k == q.length) {
            List<String> l = new ArrayList<>();
            for (int x : q) {
                String s = "";
                for (int j = 0; j < q.length; j++) {
                    if (j == x) s += "Q";
                    else s += ".";
                }
                l.add(s);
            }
            ans.add(l);
            return;
        }
        for (int c = 0; c < q.length; c++) {
            if (safe(q, k, c)) {
                q[k] = c;
                nq(q, k + 1);
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        nq(new int[n], 0);
        return ans;
    }
}

Output for n = 4
[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]
