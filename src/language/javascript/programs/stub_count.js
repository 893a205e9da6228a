/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
    throw new Error(`return the number of boards for n = ${n}`);
};
