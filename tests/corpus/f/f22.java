class Solution {
    private Set<Integer> columns = new HashSet<>();
    private Set<Integer> posDiag = new HashSet<>();
    private Set<Integer> negDiag = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> result = new LinkedList<>();
        backtrack(0, n, new LinkedList<>(), result);
        return result;
    }

    private boolean backtrack(int r, int n, LinkedList<String> path, List<List<String>> result) {
        if (r == n) {
            result.add(new ArrayList<>(path));
            return true;
        }

        for (int c = 0; c < n; c++) {
            if (columns.contains(c) || posDiag.contains(r + c) || negDiag.contains(r - c))
                continue;

            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[c] = 'Q';
            path.addLast(line.toString());
            columns.add(c);
            posDiag.add(r + c);
            negDiag.add(r - c);

            if (backtrack(r + 1, n, path, result)) return true;

            path.removeLast();
            columns.remove(c);
            posDiag.remove(r + c);
            negDiag.remove(r - c);
        }
        return false;
    }
}
