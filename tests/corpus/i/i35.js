var solveNQueens = function (n) {
  let board = new Array(n).fill(new Array(n).fill("."));
  let result = [];
  let seenCol = {}, seenUp = {}, seenDown = {};

  function placeQ(r) {
    if (r == n) {
      // console.table(board)
      result.push(board.map((x) => x.join()));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (seenCol[c] || seenUp[r + c] || seenDown[r - c]) continue;
      board[r][c] = "Q";
      seenCol[c] = seenUp[r + c] = seenDown[r - c] = true;
      placeQ(r + 1);
      board[r][c] = ".";
      seenCol[c] = seenUp[r + c] = seenDown[r - c] = false;
    }
  }

  placeQ(0);
  return result;
};
