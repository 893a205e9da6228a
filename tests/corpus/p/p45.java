import java.util.ArrayList;
import java.util.List;

class Solution
{
    public List<List<String>> solveNQueens(int n)
    {
        List<List<String>> res = new ArrayList<>();
        char b[][] = new char[n][n];
        nqueen(b, 0, n, res);
        return res;
    }

    static void nqueen(char b[][], int r, int n, List<List<String>> res)
    {
        if (r == n)
        {
            List<String> t = new ArrayList<>();
            for (int i = 0; i < n; i++)
                t.add(String.valueOf(b[i]));
            res.add(t);
            return;
        }
        for (int c = 0; c < n; c++)
        {
            if (safe(b, r, c, n))
            {
                b[r][c] = 'Q';
                nqueen(b, r + 1, n, res);
                b[r][c] = '.';
            }
        }
    }

    static boolean safe(char b[][], int r, int c, int n)
    {
        int i, j;
        for (i = 0; i < r; i++)
            if (b[i][c] == 'Q') return false;
        for (i = r, j = c; i >= 0 && j >= 0; i--, j--)
            if (b[i][j] == 'Q') return false;
        for (i = r, j = c; i >= 0 && j < n; i--, j++)
            if (b[i][j] == 'Q') return false;
        return true;
    }
}
