/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  var ans = [];
  var rows = [];

  var walk = function (i, vert, left, right) {
    if (i === n) {
      ans.push(rows.slice());
      return;
    }
    for (var j = 0; j < n; j++) {
      var v = 1 << j, l = 1 << (i + j), r = 1 << (n - 1 + i - j);
      if (vert & v || left & l || right & r) return;
      rows.push(".".repeat(j) + "Q" + ".".repeat(n - j - 1));
      walk(i + 1, vert | v, left | l, right | r);
      rows.pop();
    }
  };

  walk(0, 0, 0, 0);
  return ans;
};
