var solveNQueens = function(n) {
  let res = []
  let board = new Array(n).fill('.'.repeat(n))
  let cols = {}, d1 = {}, d2 = {}

  function setChar(str, i, ch) {
    return str.slice(0, i) + ch + str.slice(i + 1)
  }

  function bt(r) {
    if (r == n) {
      res.push(board)
      return
    }
    for (let c = 0; c < n; c++) {
      if (cols[c] || d1[r - c] || d2[r + c]) continue
      cols[c] = d1[r - c] = d2[r + c] = true
      board[r][c] = 'Q'
      bt(r + 1)
      board[r][c] = '.'
      cols[c] = d1[r - c] = d2[r + c] = false
    }
  }

  bt(0)
  return res
};

// console.log(solveNQueens(4))
