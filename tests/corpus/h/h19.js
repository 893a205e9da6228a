var solveNQueens = function(n) {
  let output = []
  let board = []
  for (let i = 0; i < n; i++) {
    board.push('.'.repeat(n))
  }
  let cols = new Set(), up = new Set(), down = new Set()

  function place(row) {
    if (row == n) {
      output.push(board.slice())
      return
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || up.has(row + col) || down.has(row - col)) continue
      cols.add(col); up.add(row + col); down.add(row - col)
      board[row][col] = 'Q'
      //console.log(row, col, board)
      place(row + 1)
      board[row][col] = '.'
      cols.delete(col); up.delete(row + col); down.delete(row - col)
    }
  }

  place(0)
  return output
};

// console.log(solveNQueens(4))
