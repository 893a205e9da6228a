/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    var all = [];
    var spots = [];

    function makeBoard() {
        var b = [];
        for (var r = 0; r < n; r++) {
            var str = ".".repeat(n);
            str[spots[r]] = "Q";
            b.push(str);
        }
        return b;
    }

    function hasConflict(r) {
        for (var p = 0; p < r; p++) {
            var dx = Math.abs(spots[p] - spots[r]);
            if (dx == 0 || dx == r - p) { return true; }
        }
        return false;
    }

    (function recurse(r) {
        if (r == n) { all.push(makeBoard()); return; }
        for (var c = 0; c < n; c++) {
            spots[r] = c;
            //debugger;
            if (!hasConflict(r)) { recurse(r + 1); }
        }
    })(0);

    return all;
};
