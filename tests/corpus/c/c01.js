// ported from my python solution
var solveNQueens = function (n) {
  let cols = [];
  let pos = [];
  let neg = [];
  let result = [];

  function toBoard() {
    let b = [];
    for (let c of cols) {
      let r = Array(n).fill(".");
      r[c] = "Q";
      b.push(r.join(""));
    }
    return b;
  }

  function bt(r) {
    if (r === n) {
      result.push(toBoard());
      return;
    }
    for (let c = 0; c < n; c++) {
      if (c in cols) continue;
      if (pos.indexOf(r + c) !== -1) continue;
      if (neg.indexOf(r - c) !== -1) continue;

      cols.push(c); pos.push(r + c); neg.push(r - c);
      bt(r + 1);
      cols.pop(); pos.pop(); neg.pop();
    }
  }

  bt(0);
  return result;
};
