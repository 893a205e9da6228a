/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const solutions = [];
    const cols = [], diagA = [], diagB = [];
    const picks = [];

    function helper(row) {
        if (row === n) {
            solutions.push(picks.map(p => 'Q'.padStart(p + 1, '.').padEnd(n, '.')));
            return;
        }
        for (i = 0; i < n; i++) {
            if (cols[i] || diagA[row + i] || diagB[row - i + n]) continue;
            cols[i] = diagA[row + i] = diagB[row - i + n] = true;
            picks.push(i);
            helper(row + 1);
            picks.pop();
            cols[i] = diagA[row + i] = diagB[row - i + n] = false;
        }
    }

    helper(0);
    return solutions;
};
