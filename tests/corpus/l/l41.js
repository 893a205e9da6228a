var totalNQueens = function (n) {
  let tally = 0;
  let placed = [];

  function allowed(r, c) {
    placed.forEach(([qr, qc]) => {
      if (qc === c || Math.abs(qr - r) === Math.abs(qc - c)) {
        return false;
      }
    });
    return true;
  }

  (function next(r) {
    if (placed.length == n) {
      tally++;
      return;
    }
    let c = n;
    while (c--) {
      if (allowed(r, c)) {
        placed.unshift([r, c]);
        next(r + 1);
        placed.shift();
      }
    }
  })(0);

  return tally;
};
