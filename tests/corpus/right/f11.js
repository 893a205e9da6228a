/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const range = [...Array(n).keys()];
    const fits = (qs, c) => qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r);

    const build = k =>
        k === 0
            ? [[]]
            : build(k - 1).flatMap(qs => range.filter(c => fits(qs, c)).map(c => [...qs, c]));

    return build(n).map(qs => qs.map(q => range.map(c => (c === q ? 'Q' : '.')).join('')));
};
