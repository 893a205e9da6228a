import java.util.*;

public class Solution {

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new ArrayList<>();
<<<<<<< HEAD
        boolean[][] q = new boolean[n][n];
=======
        boolean q[][] = new boolean[n][n];
>>>>>>> 7be21c4 (backtracking questions)
        queens(q, 0, ans);
        return ans;
    }

    static int queens(boolean[][] q, int r, List<List<String>> ans) {
        if (r == q.length) {
            ans.add(display(q));
            return 1;
        }
        int count = 0;
        for (int c = 0; c < q.length; c++) {
            if (safe(q, r, c)) {
                q[r][c] = true;
                count += queens(q, r + 1, ans);
                q[r][c] = false;
            }
        }
        return count;
    }

    static boolean safe(boolean[][] q, int r, int c) {
        for (int i = 0; i < r; i++) if (q[i][c]) return false;
        int maxLeft = Math.min(r, c);
        for (int i = 1; i <= maxLeft; i++) if (q[r - i][c - i]) return false;
        int maxRight = Math.min(r, q.length - c - 1);
        for (int i = 1; i <= maxRight; i++) if (q[r - i][c + i]) return false;
        return true;
    }

    static List<String> display(boolean[][] q) {
        List<String> l = new ArrayList<>();
        for (boolean[] row : q) {
            String s = "";
            for (boolean e : row) s += e ? 'Q' : '.';
            l.add(s);
        }
        return l;
    }
}
