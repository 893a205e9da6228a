import java.util.*;

/** N Queen problem, lab experiment 8 */
class Solution {
    boolean isPossible(int b[][], int r, int c, int n) {
        int i, j;
        for (i = 0; i < c; i++)
            if (b[r][i] == 1)
                return false;
        for (i = r, j = c; i >= 0 && j >= 0; i--, j--)
            if (b[i][j] == 1)
                return false;
        for (i = r, j = c; j >= 0 && i < n; i++, j--)
            if (b[i][j] == 1)
                return false;
        return true;
    }

    boolean solveUtil(int b[][], int c, int n, List<List<String>> store) {
        if (c >= n) {
            List<String> v = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                StringBuffer s = new StringBuffer();
                for (int j = 0; j < n; j++)
                    s.append(b[i][j] == 1 ? "Q" : ".");
                v.add(s.toString());
            }
            store.add(v);
            return true;
        }
        boolean got = false;
        for (int i = 0; i < n; i++) {
            if (isPossible(b, i, c, n)) {
                b[i][c] = 1;
                if (solveUtil(b, c + 1, n, store))
                    return true;
                b[i][c] = 0;
            }
        }
        return got;
    }

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> store = new ArrayList<>();
        if (!solveUtil(new int[n][n], 0, n, store)) {
            System.out.println("Solution does not exist");
        }
        return store;
    }
}
