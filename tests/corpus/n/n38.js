/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    var out = [];
    var cols = [];

    function fits(row, col) {
        for (var i in cols) {
            if (cols[i] === col) return false;
            if (i - cols[i] === row - col) return false;
            if (i + cols[i] === row + col) return false;
        }
        return true;
    }

    function render() {
        return cols.map(function(c) {
            var s = '';
            for (var k = 0; k < n; k++) s += (k === c) ? 'Q' : '.';
            return s;
        });
    }

    function step(row) {
        if (row === n) {
            out.push(render());
            return;
        }
        for (var col = 0; col < n; col++) {
            if (fits(row, col)) {
                cols.push(col);
                step(row + 1);
                cols.pop();
            }
        }
    }

    step(0);
    return out;
};
