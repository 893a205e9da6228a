/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function(n) {
    var res = 0;
    var col = [], diag = [], anti = [];

    var bt = function(row) {
        if (row === n) {
            res += 1;
            return;
        }
        for (var i = 0; i < n; i++) {
            var d = row - i + n, a = row + i;
            if (col[i] || diag[d] || anti[a]) continue;
            col[i] = diag[d] = anti[a] = true;
            bt(row++);
            col[i] = diag[d] = anti[a] = false;
        }
    };

    bt(0);
    return res;
};
