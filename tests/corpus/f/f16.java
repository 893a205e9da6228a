import java.util.HashMap;
import java.util.Map;

class Solution {
    private final Map<Integer, Integer> memo = new HashMap<>();
    private int size;

    public int totalNQueens(int n) {
        size = n;
        memo.clear();
        return ways(0, 0, 0, 0);
    }

    private int ways(int row, int cols, int diag, int anti) {
        if (row == size) {
            return 1;
        }
        if (memo.containsKey(cols)) {
            return memo.get(cols);
        }
        int total = 0;
        for (int c = 0; c < size; c++) {
            int cBit = 1 << c;
            int dBit = 1 << (row - c + size);
            int aBit = 1 << (row + c);
            if ((cols & cBit) == 0 && (diag & dBit) == 0 && (anti & aBit) == 0) {
                total += ways(row + 1, cols | cBit, diag | dBit, anti | aBit);
            }
        }
        memo.put(cols, total);
        return total;
    }
}
