/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const full = (1 << n) - 1;
    /** @type {number[]} */
    const queens = [];
    /** @type {string[][]} */
    const boards = [];

    /**
     * Each mask has a one for every square of this row that is attacked along its lines.
     * @param {number} columns
     * @param {number} diagonals
     * @param {number} antiDiagonals
     */
    function fill(columns, diagonals, antiDiagonals) {
        if (queens.length === n) {
            boards.push(draw(queens));
            return;
        }
        let free = full & ~(columns | diagonals | antiDiagonals);
        while (free !== 0) {
            // A number and its negative share only their lowest set bit.
            const bit = free & -free;
            free ^= bit;
            const col = 31 - Math.clz32(bit);
            queens.push(col);
            // A diagonal attack moves one column sideways with each row.
            fill(columns | bit, (diagonals | bit) << 1, (antiDiagonals | bit) >> 1);
            queens.pop();
        }
    }

    fill(0, 0, 0);
    return boards;
};

/**
 * @param {number[]} queens
 * @return {string[]}
 */
function draw(queens) {
    const board = [];
    for (const col of queens) {
        const cells = ".".repeat(queens.length).split("");
        cells[col] = "Q";
        board.push(cells.join(""));
    }
    return board;
}
