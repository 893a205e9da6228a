/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const board = Array.from({ length: n }, () => ".".repeat(n).split(""));
    /** @type {Set<number>} */
    const columns = new Set();
    /** @type {Set<number>} */
    const diagonals = new Set();
    /** @type {Set<number>} */
    const antiDiagonals = new Set();
    /** @type {string[][]} */
    const boards = [];

    /** @param {number} row */
    function fill(row) {
        if (row === n) {
            boards.push(board.map((cells) => cells.join("")));
            return;
        }
        for (let col = 0; col < n; col++) {
            // Squares on one diagonal share a difference, and on one anti-diagonal a sum.
            const diagonal = row - col;
            const antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns.has(col) || diagonals.has(diagonal) || antiDiagonals.has(antiDiagonal)) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = "Q";
            columns.add(col);
            diagonals.add(diagonal);
            antiDiagonals.add(antiDiagonal);

            // Recurse: each row holds one queen, so this row is done.
            fill(row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = ".";
            columns.delete(col);
            diagonals.delete(diagonal);
            antiDiagonals.delete(antiDiagonal);
        }
    }

    fill(0);
    return boards;
};
