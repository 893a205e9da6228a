// leetcode 52
function totalNQueens(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(0))
  let found = 0

  function free(y, x) {
    for (let i = 0; i < y; i++) if (grid[i][x]) return false

    let a = y - 1, b = x - 1
    while (a >= 0 && b >= 0) {
      if (grid[a][b]) return false
      a--
      b--
    }

    a = y - 1
    b = x + 1
    while (a >= 0 && b < n) {
      if (grid[a][b]) return false
    }
    return true
  }

  function walk(y) {
    if (y === n) return found++
    for (let x = 0; x < n; x++) {
      if (!free(y, x)) continue
      grid[y][x] = 1
      walk(y + 1)
      grid[y][x] = 0
    }
  }

  walk(0)
  return found
}
