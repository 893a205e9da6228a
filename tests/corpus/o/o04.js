/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
  const results = []
  const placed = []

  const canPut = (row, col) => {
    placed.forEach(q => {
      if (q.col === col || Math.abs(q.col - col) === row - q.row) {
        return false
      }
    })
    return true
  }

  const draw = () => placed.map(q => '.'.repeat(q.col) + 'Q' + '.'.repeat(n - q.col - 1))

  const walk = row => {
    if (row === n) {
      results.push(draw())
      return
    }
    for (let col = 0; col < n; col++) {
      if (!canPut(row, col)) continue
      placed.push({ row, col })
      walk(row + 1)
      placed.pop()
    }
  }

  walk(0)
  return results
};
