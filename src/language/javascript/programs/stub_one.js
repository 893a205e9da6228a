/**
 * @param {number} n
 * @return {number[]}
 */
var placeQueens = function (n) {
    throw new Error(`return one column for each row, for n = ${n}`);
};
