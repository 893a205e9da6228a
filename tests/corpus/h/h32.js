/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    var solutions = [];
    var chessBoard = Array.from({ length: n }, () => new Array(n).fill('.'));
    findAll(chessBoard, 0, solutions);
    return solutions;
};

function findAll(chessBoard, row, solutions) {
    if (row === chessBoard.length) {
        // solutions.push(JSON.parse(JSON.stringify(chessBoard)));
        solutions.push(chessBoard.map(r => r.join()));
        return;
    }
    for (let col = 0; col < chessBoard.length; col++) {
        if (hasConflict(chessBoard, row, col)) continue;
        chessBoard[row][col] = 'Q';
        findAll(chessBoard, row + 1, solutions);
        chessBoard[row][col] = '.';
    }
}

function hasConflict(chessBoard, row, col) {
    for (let i = 1; i < row; i++) {
        if (chessBoard[i][col] === 'Q') return true;
    }
    for (let k = 1; k <= row; k++) {
        if (chessBoard[row - k][col - k] === 'Q') return true;
        if (chessBoard[row - k][col + k] === 'Q') return true;
    }
    return false;
}
