function toRows(cols) {
  return cols.map((c) => "Q".padStart(c + 1, ".").padEnd(cols.length, "."));
}

function threatened(cols, c) {
  const r = cols.length;
  return cols.some((oc, or) => oc === c || oc + or === c + r || oc - or === c - r);
}

// TODO try the bitmask version
function extend(cols, n) {
  if (cols.length === n) return [toRows(cols)];

  let boards = [];
  for (let c = 0; c < n; c += 1) {
    if (threatened(cols, c)) continue;
    const deeper = extend([...cols, c], n);
    boards.concat(deeper);
  }
  return boards;
}

var solveNQueens = function (n) {
  return extend([], n);
};
