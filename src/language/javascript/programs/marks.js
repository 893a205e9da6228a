/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const board = Array.from({ length: n }, () => ".".repeat(n).split(""));
    // Several queens can attack one square, so each square counts its attackers.
    const attacks = Array.from({ length: n }, () => new Int8Array(n));
    /** @type {string[][]} */
    const boards = [];

    /**
     * @param {number} row
     * @param {number} col
     * @param {number} change
     */
    function mark(row, col, change) {
        for (let below = row + 1; below < n; below++) {
            const distance = below - row;
            attacks[below][col] += change;
            if (col - distance >= 0) {
                attacks[below][col - distance] += change;
            }
            if (col + distance < n) {
                attacks[below][col + distance] += change;
            }
        }
    }

    /** @param {number} row */
    function fill(row) {
        if (row === n) {
            boards.push(board.map((cells) => cells.join("")));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (attacks[row][col] === 0) {
                board[row][col] = "Q";
                mark(row, col, 1);
                fill(row + 1);
                mark(row, col, -1);
                board[row][col] = ".";
            }
        }
    }

    fill(0);
    return boards;
};
