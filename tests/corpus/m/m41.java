class Solution {
    public int totalNQueens(int n) {
        return count(new ArrayList<Integer>(), n);
    }

    private int count(List<Integer> placed, int n) {
        if (placed.size() == n) return 1;

        int sum = 0;
        for (int col = 0; col < n; col++) {
            if (!isValid(placed, col)) {
                continue;
            }
            placed.add(col);
            sum += count(placed, n);
            placed.remove(col);
        }
        return sum;
    }

    private boolean isValid(List<Integer> placed, int col) {
        int row = placed.size();
        for (int i = 0; i < row; i++) {
            int other = placed.get(i);
            if (other == col) return false;
            if (row - i == Math.abs(col - other)) return false;
        }
        return true;
    }
}
