/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const result = [];
    const board = new Array(n).fill(new Array(n).fill('.'));

    const isValid = (row, col) => {
        for (let i = 0; i < row; i++) {
            const d = row - i;
            if (board[i][col] === 'Q') return false;
            if (col - d >= 0 && board[i][col - d] === 'Q') return false;
            if (col + d < n && board[i][col + d] === 'Q') return false;
        }
        return true;
    };

    const dfs = (row) => {
        if (row === n) {
            result.push(board.map(r => r.join('')));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (!isValid(row, col)) continue;
            board[row][col] = 'Q';
            dfs(row + 1);
            board[row][col] = '.';
        }
    };

    dfs(0);
    return result;
};
