// day 43 of 100
var solveNQueens = function(n) {
    let sols = [];
    let heat = [];
    for (let i = 0; i < n; i++) heat.push(new Array(n).fill(0));
    let lines = [];

    // add delta to every square below that this queen sees
    var paint = function(y, x, delta) {
        for (let k = 1; y + k < n; k++) {
            heat[y + k][x] += delta;
            if (x - k >= 0) heat[y + k][x - k] += delta;
            if (x + k < n) heat[y + k][x + k] += delta;
        }
    };

    var bt = function(y) {
        if (y == n) {
            sols.push(lines.slice());
            return;
        }
        for (let x = 0; x < n; x++) {
            if (heat[y][x] > 0) continue;
            lines.push(".".repeat(x) + "Q" + ".".repeat(n - x - 1));
            paint(y, x, 1);
            bt(y + 1);
            paint(y, x, -1);
            lines.pop();
        }
    };

    bt(0);
    return sols;
};

Runtime: 72 ms, faster than 91.20% of JavaScript online submissions for N-Queens.
