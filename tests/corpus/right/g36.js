var solveNQueens = function (n) {
  const cols = new Set(), pie = new Set(), na = new Set()
  const found = []

  function dfs(row, state) {
    if (row >= n) return found.push(state)
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || pie.has(row + c) || na.has(row - c)) continue
      cols.add(c)
      pie.add(row + c)
      na.add(row - c)
      dfs(row + 1, state.concat(c))
      cols.delete(c)
      pie.delete(row + c)
      na.delete(row - c)
    }
  }

  dfs(0, [])
  return found.map(s => s.map(c => 'Q'.padStart(c + 1, '.').padEnd(n, '.')))
}
