var solveNQueens = function (n) {
  let solutions = []
  place([], n, solutions)
  return solutions
}

function place(queens, n, solutions) {
  if (queens.length == n) {
    solutions.push(queens.map(q => '.'.repeat(q) + 'Q' + '.'.repeat(n - q - 1)))
    return
  }
  for (col = 0; col < n; col++) {
    if (noClash(queens, col)) {
      queens.push(col)
      place(queens, n, solutions)
      queens.pop()
    }
  }
}

function noClash(queens, c) {
  let r = queens.length
  return queens.every((qc, qr) => qc != c && Math.abs(qc - c) != r - qr)
}
