/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const output = [];
    const queens = [];

    const isValid = (row, col) => {
        if (queens.includes(col)) return false;
        queens.forEach((c, r) => {
            if (Math.abs(c - col) === Math.abs(r - row)) {
                return false;
            }
        });
        return true;
    };

    const walk = (row) => {
        if (row === n) {
            output.push(queens.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (isValid(row, col)) {
                queens.push(col);
                walk(row + 1);
                queens.pop();
            }
        }
    };

    walk(0);
    // console.log(output)
    return output;
};
