class Solution {
    public int totalNQueens(int n) {
        int full = (1 << n) - 1;
        return fill(full, 0, 0, 0);
    }

    // Each mask has a one for every square of this row that is attacked along its lines.
    private int fill(int full, int columns, int diagonals, int antiDiagonals) {
        if (columns == full) {
            return 1;
        }
        int total = 0;
        int free = full & ~(columns | diagonals | antiDiagonals);
        while (free != 0) {
            // A number and its negative share only their lowest set bit.
            int bit = free & -free;
            free ^= bit;
            // A diagonal attack moves one column sideways with each row.
            total += fill(full, columns | bit, (diagonals | bit) << 1, (antiDiagonals | bit) >> 1);
        }
        return total;
    }
}
