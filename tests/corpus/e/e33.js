/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const solutions = [];

    const isOk = (placed, col) => {
        const row = placed.length;
        placed.forEach((c, r) => {
            if (c === col || Math.abs(c - col) === row - r) {
                return false;
            }
        });
        return true;
    };

    const build = (placed) => {
        if (placed.length === n) {
            solutions.push(placed.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isOk(placed, col)) build([...placed, col]);
        }
    };

    build([]);
    return solutions;
};
