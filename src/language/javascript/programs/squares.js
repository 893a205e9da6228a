/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    /** @type {number[][]} */
    const placements = [];

    /** @param {number[]} queens */
    function fill(queens) {
        if (queens.length === n) {
            // The list keeps changing, so record a copy.
            placements.push([...queens]);
            return;
        }
        // The squares are numbered row by row, and each queen keeps to a row of her own.
        const first = queens.length * n;
        for (let square = first; square < first + n; square++) {
            if (isSafe(n, queens, square)) {
                queens.push(square);
                fill(queens);
                queens.pop();
            }
        }
    }

    fill([]);
    return placements.map(draw);
};

/**
 * @param {number} n
 * @param {number[]} queens
 * @param {number} square
 * @return {boolean}
 */
function isSafe(n, queens, square) {
    const row = Math.floor(square / n);
    const col = square % n;
    for (const other of queens) {
        const otherRow = Math.floor(other / n);
        const otherCol = other % n;
        if (row === otherRow || col === otherCol) {
            return false;
        }
        if (Math.abs(col - otherCol) === Math.abs(row - otherRow)) {
            return false;
        }
    }
    return true;
}

/**
 * @param {number[]} queens
 * @return {string[]}
 */
function draw(queens) {
    const n = queens.length;
    const board = Array.from({ length: n }, () => ".".repeat(n).split(""));
    for (const square of queens) {
        board[Math.floor(square / n)][square % n] = "Q";
    }
    return board.map((cells) => cells.join(""));
}
