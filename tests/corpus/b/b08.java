class Solution {
    private List<List<String>> arrangements;

    public List<List<String>> solveNQueens(int n) {
        arrangements = new ArrayList<>();
        int[] order = new int[n];
        for (int i = 0; i < n; i++) order[i] = i;
        permute(order, 0);
        return arrangements;
    }

    private void permute(int[] o, int start) {
        if (start == o.length) {
            String[] g = new String[o.length];
            for (int i = 0; i < o.length; i++) {
                char[] t = ".".repeat(o.length).toCharArray();
                t[o[i]] = 'Q'
                g[i] = new String(t);
            }
            arrangements.add(Arrays.asList(g));
            return;
        }
        for (int i = start; i < o.length; i++) {
            swap(o, start, i);
            boolean good = true;
            for (int j = 0; j < start; j++)
                good &= Math.abs(o[j] - o[start]) != start - j;
            if (good) permute(o, start + 1);
            swap(o, start, i);
        }
    }

    private void swap(int[] o, int a, int b) { int t = o[a]; o[a] = o[b]; o[b] = t; }
}

Runtime: 3 ms, faster than 81.42% of Java online submissions for N-Queens.
Memory Usage: 39.1 MB, less than 66.07% of Java online submissions for N-Queens.
