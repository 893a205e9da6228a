/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const board = Array.from({ length: n }, () => ".".repeat(n).split(""));
    /** @type {string[][]} */
    const boards = [];

    /**
     * @param {number} row
     * @param {number} col
     * @return {boolean}
     */
    function isSafe(row, col) {
        // The rows below are still empty, so only the rows above can attack.
        for (let distance = 1; distance <= row; distance++) {
            if (board[row - distance][col] === "Q") {
                return false;
            }
        }
        for (let distance = 1; distance <= row && col - distance >= 0; distance++) {
            if (board[row - distance][col - distance] === "Q") {
                return false;
            }
        }
        for (let distance = 1; distance <= row && col + distance < n; distance++) {
            if (board[row - distance][col + distance] === "Q") {
                return false;
            }
        }
        return true;
    }

    /** @param {number} row */
    function fill(row) {
        if (row === n) {
            boards.push(board.map((cells) => cells.join("")));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isSafe(row, col)) {
                board[row][col] = "Q";
                fill(row + 1);
                board[row][col] = ".";
            }
        }
    }

    fill(0);
    return boards;
};
