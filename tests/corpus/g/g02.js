/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
    const result = [];
    const chess = Array.from({ length: n }, () => Array(n).fill("."));
    backTrack(chess, 0, n, result);
    return result;
};

function backTrack(chess, row, n, result) {
    if (row === n) {
        const snap = [];
        for (const line of chess) {
            snap.push(line.join());
        }
        result.push(snap);
        return;
    }
    for (let col = 0; col < n; col++) {
        if (!safe(chess, row, col, n)) continue;
        chess[row][col] = "Q";
        backTrack(chess, row + 1, n, result);
        chess[row][col] = ".";
    }
}

function safe(chess, row, col, n) {
    for (let k = 1; k <= row; k++) {
        const up = chess[row - k];
        // console.log(row, col, k, up);
        if (up[col] === "Q" || up[col - k] === "Q" || up[col + k] === "Q") return false;
    }
    return true;
}
