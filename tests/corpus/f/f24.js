var solveNQueens = function(n) {
  let res = []
  let board = new Array(n).fill('.'.repeat(n))
  let cols = {}, hills = {}, dales = {}

  function bt(r) {
    if (r == n) {
      res.push(board.slice())
      return
    }
    for (let c = 0; c < n; c++) {
      if (cols[c] || hills[r + c] || dales[r - c]) continue

      cols[c] = hills[r + c] = dales[r - c] = true
      board[r][c] = 'Q'
      bt(r + 1)
      board[r][c] = '.'
      cols[c] = hills[r + c] = dales[r - c] = false
    }
  }

  bt(0)
  return res
};
