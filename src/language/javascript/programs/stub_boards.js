/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    throw new Error(`return every board for n = ${n}`);
};
