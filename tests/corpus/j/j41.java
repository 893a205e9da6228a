class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> result = new ArrayList<>();
        backtrack(result, new ArrayList<>(), n);
        return result;
    }

    private void backtrack(List<List<String>> result, List<String> temp, int n) {
        if (temp.size() == n) {
            result.add(temp);
            return;
        }
        for (int i = 0; i < n; i++) {
            if (!fits(temp, i)) continue;
            char[] line = new char[n];
            Arrays.fill(line, '.');
            line[i] = 'Q';
            temp.add(new String(line));
            backtrack(result, temp, n);
            temp.remove(temp.size() - 1);
        }
    }

    private boolean fits(List<String> temp, int col) {
        int row = temp.size();
        for (int r = 0; r < row; r++) {
            int c = temp.get(r).indexOf('Q');
            if (c == col || Math.abs(c - col) == row - r) return false;
        }
        return true;
    }
}
