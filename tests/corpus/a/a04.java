class Solution
{
    boolean[] cols, diag, anti;
    List<List<String>> res = new ArrayList<List<String>>();
    int tries = 0;

    public List<List<String>> solveNQueens(int n)
    {
        cols = new boolean[n];
        diag = new boolean[2*n - 1];
        anti = new boolean[2*n - 2];
        walk(0, n, new String[n]);
        // System.out.println(tries);
        return res;
    }

    void walk(int r, int n, String[] rows)
    {
        if (r == n)
        {
            res.add(new ArrayList<>(Arrays.asList(rows)));
        }
        for (int c = 0; c < n; c++)
        {
            tries++;
            int a = r - c + n - 1, b = r + c;
            if (diag[a] || anti[b] || cols[c]) continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[c] = 'Q';
            rows[r] = String.valueOf(line);

            cols[c] = diag[a] = anti[b] = true;
            walk(r + 1, n, rows);
            cols[c] = diag[a] = anti[b] = false;
        }
    }
}
