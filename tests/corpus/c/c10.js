/* Homework 5
 * run with: node queens.js */

function blank(n) {
    var b = [];
    while (b.length < n) b.push(".".repeat(n));
    return b;
}

function underFire(b, r, c) {
    for (var i = 0; i < r; i++) {
        var q = b[i].indexOf("Q");
        if (q < 0) continue;
        if (q == c || Math.abs(q - c) == r - i) {
            return true;
        }
    }
    return false;
}

function fillIn(b, r, keep) {
    if (r == b.length) {
        keep.push(b.slice());
        return;
    }
    for (var c = 0; c < b.length; c++) {
        if (underFire(b, r, c)) continue;
        var before = b[r];
        b[r][c] = "Q";
        fillIn(b, r + 1, keep);
        b[r] = before;
    }
}

function solveNQueens(n) {
    var keep = [];
    fillIn(blank(n), 0, keep);
    return keep;
}
