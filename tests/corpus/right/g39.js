'use strict';
const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

function countQueens(n) {
  const board = [];
  let count = 0;

  const possible = (row) => !board.slice(0, row).some(
    (c, r) => c === board[row] || Math.abs(c - board[row]) === row - r
  );

  (function dfs(row) {
    if (row === n) {
      count += 1;
      return;
    }
    for (let i = 0; i < n; i += 1) {
      board[row] = i;
      if (possible(row)) dfs(row + 1);
    }
  })(0);

  return count;
}

rl.once('line', (line) => {
  console.log(countQueens(parseInt(line, 10)));
  rl.close();
});
