/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    var output = [];
    extend([], n, output);
    return output;
};

function extend(partial, n, output) {
    if (partial.length === n) {
        output.push(render(partial));
        return;
    }
    if (lastQueenAttacked(partial)) {
        return;
    }
    for (var i = 0; i < n; i++) {
        extend(partial.concat(i), n, output);
    }
}

function lastQueenAttacked(partial) {
    var last = partial.length - 1;
    for (var i = 0; i < last; i++) {
        var gap = Math.abs(partial[i] - partial[last]);
        if (gap === 0 || gap === last - i) {
            return true;
        }
    }
    return false;
}

function render(partial) {
    return partial.map(function(q) {
        var text = "";
        for (var i = 0; i < partial.length; i++) {
            text += i === q ? "Q" : ".";
        }
        return text;
    });
}
