/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const result = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));

  function isValid(row, col) {
    for (let i = 0; i < row; i++) {
      if (board[i][col] === "Q") return false;
    }
    for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
      if (board[i][j] === "Q") return false;
    }
    for (let i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++) {
      if (board[i][j] === "Q") return false;
    }
    return true;
  }

  function step(row) {
    if (row === n) {
      result.push(board.map((r) => r.join("")));
      return;
    }
    for (c = 0; c < n; c++) {
      if (isValid(row, c)) {
        board[row][c] = "Q";
        step(row + 1);
        board[row][c] = ".";
      }
    }
  }

  step(0);
  // console.table(result);
  return result;
};
