import java.util.ArrayList;
import java.util.List;

public class Solution {
    boolean[] vert, slash, backslash;
    int count = 0;

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> all = new ArrayList<List<String>>();
        vert = new boolean[n];
        slash = new boolean[2 * n];
        backslash = new boolean[2 * n];
        char[][] g = new char[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                g[i][j] = '.';
        queens(g, 0, all);
        return all;
    }

    void queens(char[][] g, int i, List<List<String>> all) {
        int n = g.length;
        if (i == n) {
            count++;
            List<String> cur = new ArrayList<String>();
            for (int k = 0; k < n; k++) {
                cur.add(g[k].toString());
            }
            all.add(cur);
            return;
        }
        for (int j = 0; j < n; j++) {
            if (vert[j] || slash[i + j] || backslash[i - j + n]) continue;
            vert[j] = slash[i + j] = backslash[i - j + n] = true;
            g[i][j] = 'Q';
            queens(g, i + 1, all);
            g[i][j] = '.';
            vert[j] = slash[i + j] = backslash[i - j + n] = false;
        }
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solveNQueens(4));
    }
}
