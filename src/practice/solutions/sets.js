/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const [columns, diagonals, antiDiagonals] = [new Set(), new Set(), new Set()];
    /** @type {string[][]} */
    const boards = [];

    /** @param {string[]} rows The finished rows. Each call has its own copy. */
    function fill(rows) {
        const row = rows.length;
        if (row === n) {
            boards.push(rows);
            return;
        }
        for (let col = 0; col < n; col++) {
            // Check
            if (columns.has(col) || diagonals.has(row - col) || antiDiagonals.has(row + col)) continue;
            // Place
            columns.add(col);
            diagonals.add(row - col);
            antiDiagonals.add(row + col);
            // Recurse
            fill([...rows, (".".repeat(col) + "Q").padEnd(n, ".")]);
            // Undo
            columns.delete(col);
            diagonals.delete(row - col);
            antiDiagonals.delete(row + col);
        }
    }

    fill([]);
    return boards;
};
