var solveNQueens = function (n) {
  let res = []
  let board = Array.from({ length: n }, () => Array(n).fill('.'))
  let cols = new Set()
  let ne = new Set()
  let nw = new Set()

  function recurse(r) {
    if (r === n) {
      res.push(board.map((row) => row.join()))
      return
    }

    for (let c = 0; c < n; c++) {
      if (c in cols) continue
      if (ne.has(r + c) || nw.has(r - c)) continue

      cols.add(c)
      ne.add(r + c)
      nw.add(r - c)
      board[r][c] = 'Q'

      recurse(r + 1)

      cols.delete(c)
      ne.delete(r + c)
      nw.delete(r - c)
      board[r][c] = '.'
    }
  }

  recurse(0)
  // console.log(res)
  return res
}
