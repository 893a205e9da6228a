/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const res = [];

    const isOk = (queens, row, col) => {
        queens.forEach((c, r) => {
            if (c === col || r + c === row + col || r - c === row - col) {
                return false;
            }
        });
        return true;
    };

    const dfs = (queens) => {
        const row = queens.length;
        if (row === n) {
            res.push(queens.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isOk(queens, row, col)) dfs([...queens, col]);
        }
    };

    dfs([]);
    return res;
};
