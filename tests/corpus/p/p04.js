// leetcode 51 - revisit!!

function makeBoard(n) {
  const board = [];
  for (let i = 0; i < n; i++) {
    board.push(new Array(n).fill("."));
  }
  return board;
}

function solveNQueens(n) {
  const cols = new Set();
  const hills = new Set();
  const dales = new Set();
  const board = makeBoard(n);
  const output = [];

  function place(r) {
    if (r === n) {
      output.push(board.map((line) => line.join()));
      return;
    }

    for (let c = 0; c < n; c++) {
      if (cols.has(c) || hills.has(r + c) || dales.has(r - c)) continue;

      cols.add(c);
      hills.add(r + c);
      dales.add(r - c);
      board[r][c] = "Q";

      place(r + 1);

      cols.delete(c);
      hills.delete(r + c);
      dales.delete(r - c);
      board[r][c] = ".";
    }
  }

  place(0);
  return output;
}

console.log(solveNQueens(1));
