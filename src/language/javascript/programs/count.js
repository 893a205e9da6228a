/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
    const full = (1 << n) - 1;

    /**
     * Each mask has a one for every square of this row that is attacked along its lines.
     * @param {number} columns
     * @param {number} diagonals
     * @param {number} antiDiagonals
     * @return {number}
     */
    function fill(columns, diagonals, antiDiagonals) {
        if (columns === full) {
            return 1;
        }
        let total = 0;
        let free = full & ~(columns | diagonals | antiDiagonals);
        while (free !== 0) {
            // A number and its negative share only their lowest set bit.
            const bit = free & -free;
            free ^= bit;
            // A diagonal attack moves one column sideways with each row.
            total += fill(columns | bit, (diagonals | bit) << 1, (antiDiagonals | bit) >> 1);
        }
        return total;
    }

    return fill(0, 0, 0);
};
