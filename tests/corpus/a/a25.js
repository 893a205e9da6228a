/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    var solutions = [];
    var spots = [];

    function clashes(row, c) {
        for (var k = 0; k < row; k++) {
            if (spots[k] === c) return true;
            if (Math.abs(spots[k] - c) === row - k) return true;
        }
        return false;
    }

    function stringify() {
        return spots.map(function (c) {
            return '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1);
        });
    }

    function findAll(row) {
        if (row === n) {
            solutions.push(stringify());
            return;
        }
        for (i = 0; i < n; i++) {
            if (!clashes(row, i)) {
                spots.push(i);
                findAll(row + 1);
                spots.pop();
            }
        }
    }

    findAll(0);
    // console.log(solutions)
    return solutions;
};
