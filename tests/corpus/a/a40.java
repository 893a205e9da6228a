class Solution {
    // lists of what is already attacked
    ArrayList<Integer> files = new ArrayList<>();
    ArrayList<Integer> sums = new ArrayList<>();
    ArrayList<Integer> diffs = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ways = new ArrayList<>();
        next(n, ways);
        return ways;
    }

    private void next(int n, List<List<String>> ways) {
        int rank = files.size();
        if (rank == n) {
            ways.add(paint(n));
            return;
        }
        for (int f = 0; f < n; f++) {
            if (files.contains(f) || sums.contains(rank + f) || diffs.contains(rank - f)) {
                continue;
            }
            files.add(f);
            sums.add(rank + f);
            diffs.add(rank - f);
            next(n, ways);
            files.remove(files.size() - 1);
            sums.remove(rank + f);
            diffs.remove(Integer.valueOf(rank - f));
        }
    }

    private List<String> paint(int n) {
        List<String> p = new ArrayList<>();
        for (int f : files) {
            StringBuilder sb = new StringBuilder();
            for (int k = 0; k < n; k++) sb.append(k == f ? 'Q' : '.');
            p.add(sb.toString());
        }
        return p;
    }
}
