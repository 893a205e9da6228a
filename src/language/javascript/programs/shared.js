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
        for (let col = 0; col < n; col++) {
            if (isSafe(queens, col)) {
                queens.push(col);
                fill(queens);
                queens.pop();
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
