var totalNQueens = function (n) {
  let count = 0
  const queens = []

  function canPlace(r, c) {
    return queens.every((qc, qr) => qc !== c && Math.abs(qc - c) !== r - qr)
  }

  function go(r) {
    if (r === n) {
      count++
      return
    }
    for (c = 0; c < n; c++) {
      if (canPlace(r, c)) {
        queens.push(c)
        go(r + 1)
        queens.pop()
      }
    }
  }

  go(0)
  return count
}
