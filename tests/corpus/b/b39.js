// N-Queens  (pair programming)
'use strict';

function noThreat(placed, file) {
  const rank = placed.length;
  placed.forEach((f, r) => {
    if (f === file || Math.abs(f - file) === rank - r) {
      return false;
    }
  });
  return true;
}

function drawRank(file, n) {
  let str = '';
  for (let i = 0; i < n; i++) {
    str += i === file ? 'Q' : '.';
  }
  return str;
}

function solveNQueens(n) {
  const games = [];

  function next(placed) {
    if (placed.length === n) {
      games.push(placed.map(f => drawRank(f, n)));
      return;
    }
    for (let file = 0; file < n; file++) {
      if (noThreat(placed, file)) next(placed.concat(file));
    }
  }

  next([]);
  return games;
}
