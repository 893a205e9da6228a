/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const res = [];
    const board = new Array(n).fill(0).map(() => new Array(n).fill('.'));

    const isValid = (row, col) => {
        for (let i = 0; i < row; i++) {
            const d = row - i;
            if (board[i][col] === 'Q') return false;
            if (board[i][col - d] === 'Q' || board[i][col + d] === 'Q') return false;
        }
        return true;
    };

    const helper = (row) => {
        if (row === n) {
            res.push(board.map(r => r.join('')));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (!isValid(row, col)) continue;
            board[row][col] = 'Q';
            helper(row + 1);
            board[row][col] = '.';
        }
    };

    helper(0);
    return res;
};
