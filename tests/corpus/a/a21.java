// N queen - GFG style converted for leetcode
import java.util.ArrayList;
import java.util.List;

class Solution {
    static int N;
    List<List<String>> list = new ArrayList<>();

    boolean canPut(int b[][], int row, int col) {
        int i, j;
        for (i = 0; i < col; i++)
            if (b[row][i] == 1)
                return false;
        for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
            if (b[i][j] == 1)
                return false;
        for (i = row, j = col; j >= 0 && i < N; i++, j--)
            if (b[i][j] == 1)
                return false;
        return true;
    }

    void save(int b[][]) {
        List<String> t = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            String s = "";
            for (int j = 0; j < N; j++)
                s += b[i][j] == 1 ? "Q" : ".";
            t.add(s);
        }
        list.add(t);
    }

    boolean util(int b[][], int col) {
        if (col >= N) {
            save(b);
            return true;
        }
        for (int i = 0; i < N; i++) {
            if (canPut(b, i, col)) {
                b[i][col] = 1;
                if (util(b, col + 1) == true)
                    return true;
                b[i][col] = 0;
            }
        }
        return false;
    }

    public List<List<String>> solveNQueens(int n) {
        N = n;
        util(new int[n][n], 0);
        return list;
    }
}
