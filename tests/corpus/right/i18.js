/**
 * @param {number} n
 * @return {string[][]}
 */
const solveNQueens = (n) => {
  const board = new Array(n);
  for (let i = 0; i < n; i++) {
    board[i] = new Array(n).fill('.');
  }
  const res = [];
  const isValid = (row, col) => {
    for (let i = 0; i < row; i++) { // 之前的行
      for (let j = 0; j < n; j++) {
        if (board[i][j] == 'Q' && (j == col || i + j === row + col || i - j === row - col)) {
          return false;
        }
      }
    }
    return true;
  };
  const helper = (row) => {
    if (row == n) {
      res.push(board.map((r) => r.join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isValid(row, col)) {
        board[row][col] = 'Q';
        helper(row + 1);
        board[row][col] = '.'; // 撤销选择
      }
    }
  };
  helper(0);
  return res;
};
