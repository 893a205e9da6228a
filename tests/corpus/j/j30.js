var solveNQueens = function(n) {
  const board = Array.from({ length: n }, () => Array(n).fill('.'))
  const cols = new Set(), pos = new Set(), neg = new Set()
  const result = []

  function backtrack(r) {
    if (r === n) {
      result.push(board.map(row => row.join()))
      return
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || pos.has(r + c) || neg.has(r - c)) continue
      cols.add(c)
      pos.add(r + c)
      neg.add(r - c)
      board[r][c] = 'Q'
      backtrack(r + 1)
      board[r][c] = '.'
      cols.delete(c)
      pos.delete(r + c)
      neg.delete(r - c)
    }
  }

  backtrack(0)
  return result
};
