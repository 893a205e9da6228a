var solveNQueens = function(n) {
    const result = [];
    const board = [...Array(n)].map(() => Array(n).fill('.'));

    const canPlace = (row, col) => {
        for (let r = row - 1, l = col - 1, k = col + 1; r >= 0; r--, l--, k++) {
            if (board[r][col] === 'Q') return false;
            if (l >= 0 && board[r][l] === 'Q') return false;
            if (k < n && board[r][k] === 'Q') return false;
        }
        return true;
    };

    const explore = (row) => {
        if (row === n) {
            result.push(board.map((r) => r.join(''));
            return;
        }
        for (let col = 0; col < n; col++) {
            if (canPlace(row, col)) {
                board[row][col] = 'Q';
                explore(row + 1);
                board[row][col] = '.';
            }
        }
    };

    explore(0);
    return result;
};
