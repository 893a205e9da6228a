/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const solutions = [];

    const isSafe = (queens, col) => {
        const row = queens.length;
        queens.forEach((c, r) => {
            if (Math.abs(c - col) === row - r) return false;
        });
        return true;
    };

    const walk = (queens, remaining) => {
        if (!remaining.length) {
            solutions.push(queens.map(c => 'Q'.padStart(c + 1, '.').padEnd(n, '.')));
            return;
        }
        for (const col of remaining) {
            if (isSafe(queens, col)) {
                walk([...queens, col], remaining.filter(x => x !== col));
            }
        }
    };

    walk([], [...Array(n).keys()]);
    return solutions;
};
