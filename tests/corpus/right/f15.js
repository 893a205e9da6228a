const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin });

function printAll(n) {
    var board = [];
    for (var i = 0; i < n; i++) board.push(new Array(n).fill(0));

    function clear(row, col) {
        var left = col, right = col;
        while (--row >= 0) {
            left--;
            right++;
            // off the board gives undefined, which counts as empty
            if (board[row][col] || board[row][left] || board[row][right]) return false;
        }
        return true;
    }

    function next(row) {
        if (row === n) {
            console.log(board.map(r => r.join(" ")).join("\n") + "\n");
            return;
        }
        for (var col = 0; col < n; col++) {
            if (clear(row, col)) {
                board[row][col] = 1;
                next(row + 1);
                board[row][col] = 0;
            }
        }
    }

    next(0);
}

rl.once("line", line => {
    printAll(Number(line));
    rl.close();
});
