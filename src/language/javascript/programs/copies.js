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
            placements.push(queens);
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isSafe(queens, col)) {
                // Each call gets its own list, so there is nothing to undo.
                fill([...queens, col]);
            }
        }
    }

    fill([]);
    return placements.map(draw);
};

/**
 * @param {number[]} queens
 * @param {number} col
 * @return {boolean}
 */
function isSafe(queens, col) {
    const row = queens.length;
    for (let otherRow = 0; otherRow < row; otherRow++) {
        const otherCol = queens[otherRow];
        // Two queens share a diagonal when they are as many columns apart as rows.
        const distance = row - otherRow;
        if (col === otherCol || Math.abs(col - otherCol) === distance) {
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
    const board = [];
    for (const col of queens) {
        const cells = ".".repeat(queens.length).split("");
        cells[col] = "Q";
        board.push(cells.join(""));
    }
    return board;
}
