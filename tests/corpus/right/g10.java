class Solution {
    int count;

    public int totalNQueens(int n) {
        count = 0;
        int[] x = new int[n];
        // use symmetry of the first row
        for (int c = 0; c < n / 2; c++) {
            x[0] = c;
            put(x, 1);
        }
        count *= 2;
        if (n % 2 == 1) {
            x[0] = n / 2;
            put(x, 1);
        }
        return count;
    }

    private void put(int[] x, int k) {
        if (k == x.length) {
            count++;
            return;
        }
        next:
        for (int c = 0; c < x.length; c++) {
            for (int i = 0; i < k; i++) {
                if (x[i] == c || Math.abs(x[i] - c) == k - i) continue next;
            }
            x[k] = c;
            put(x, k + 1);
        }
    }
}
