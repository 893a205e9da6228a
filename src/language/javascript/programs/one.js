/**
 * @param {number} n
 * @return {number[]}
 */
var placeQueens = function (n) {
    // These are the only sizes with no solution.
    if (n === 2 || n === 3) {
        return [];
    }

    // The construction counts columns from one: the even ones first, then the odd ones.
    let evens = everyOther(2, n);
    let odds = everyOther(1, n);

    // For these two remainders, the plain order puts two queens on one diagonal.
    if (n % 6 === 2) {
        odds = [3, 1, ...odds.slice(3), 5];
    } else if (n % 6 === 3) {
        evens = [...evens.slice(1), 2];
        odds = [...odds.slice(2), 1, 3];
    }

    return [...evens, ...odds].map((col) => col - 1);
};

/**
 * @param {number} start
 * @param {number} n
 * @return {number[]}
 */
function everyOther(start, n) {
    const columns = [];
    for (let col = start; col <= n; col += 2) {
        columns.push(col);
    }
    return columns;
}
