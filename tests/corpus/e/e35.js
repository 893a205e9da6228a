/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function(n) {
    return countFrom(0, n, 0, 0, 0);
};

function countFrom(level, n, colBits, diagBits, antiBits) {
    if (level == n) return 1;

    var ways = 0;
    for (var k = 0; k < n; k++) {
        var c = 1 << k;
        var d = 1 << (level - k + n);
        var a = 1 << (level + k);
        if ((colBits & c) || (diagBits & d) || (antiBits & a)) {
            break;
        }
        ways += countFrom(level + 1, n, colBits | c, diagBits | d, antiBits | a);
    }
    return ways;
}
