/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const res = [];

    const isValid = (queens, row, col) => {
        queens.forEach((c, r) => {
            if (c === col || Math.abs(c - col) === row - r) {
                return false;
            }
        });
        return true;
    };

    const place = (queens) => {
        if (queens.length === n) {
            res.push(queens.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isValid(queens, queens.length, col)) {
                place([...queens, col]);
            }
        }
    };

    place([]);
    return res;
};
