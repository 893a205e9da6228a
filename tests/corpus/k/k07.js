var solveNQueens = function (n) {
  let res = [];

  const toBoard = (qs) => {
    let board = [];
    for (const q of qs) {
      let line = ".".repeat(n);
      line[q] = "Q";
      board.push(line);
    }
    return board;
  };

  const stack = [[]];
  while (stack.length > 0) {
    const qs = stack.pop();
    if (qs.length === n) {
      res.push(toBoard(qs));
      continue;
    }
    for (let c = n - 1; c >= 0; c--) {
      if (qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r)) {
        stack.push(qs.concat(c));
      }
    }
  }
  return res;
};
