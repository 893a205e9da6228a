/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const board = Array.from({ length: n }, () => ".".repeat(n).split(""));
    const columns = Array.from({ length: n }, () => false);
    const diagonals = Array.from({ length: 2 * n - 1 }, () => false);
    const antiDiagonals = Array.from({ length: 2 * n - 1 }, () => false);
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
            // The difference can be negative, so it is shifted to start at zero.
            const diagonal = row - col + n - 1;
            const antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns[col] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = "Q";
            columns[col] = true;
            diagonals[diagonal] = true;
            antiDiagonals[antiDiagonal] = true;

            // Recurse: each row holds one queen, so this row is done.
            fill(row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = ".";
            columns[col] = false;
            diagonals[diagonal] = false;
            antiDiagonals[antiDiagonal] = false;
        }
    }

    fill(0);
    return boards;
};
