/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    /** @type {string[][]} */
    const boards = [];

    /**
     * @param {string[][]} board
     * @param {number} row
     * @param {number} col
     * @return {boolean}
     */
    function isSafe(board, row, col) {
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

    /**
     * @param {number} row
     * @param {string[][]} board
     */
    function fill(row, board) {
        if (row === n) {
            boards.push(board.map((cells) => cells.join("")));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isSafe(board, row, col)) {
                // Each call gets its own board, so there is nothing to undo.
                const extended = board.map((cells) => [...cells]);
                extended[row][col] = "Q";
                fill(row + 1, extended);
            }
        }
    }

    const empty = Array.from({ length: n }, () => ".".repeat(n).split(""));
    fill(0, empty);
    return boards;
};
