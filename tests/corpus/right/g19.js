/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    let ans = [];
    let board = Array(n).fill(".".repeat(n));
    place(0, 0, 0, 0);
    return ans;

    function place(i, vert, ldiag, rdiag) {
        if (i == n) {
            ans.push(board.slice());
            return;
        }
        for (let j = 0; j < n; j++) {
            let v = 1 << j, l = 1 << (i + j), r = 1 << (n - 1 - i + j);
            if (vert & v || ldiag & l || rdiag & r) continue;
            board[i] = ".".repeat(j) + "Q" + ".".repeat(n - j - 1);
            place(i + 1, vert | v, ldiag | l, rdiag | r);
        }
    }
};
