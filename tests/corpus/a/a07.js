// bootcamp week 11, toy problem

const makeBoard = n => Array.from({ length: n }, () => Array(n).fill('.'))

const isValid = (board, row, col) => {
  for (let i = 0; i < row; i++) {
    if (board[i][col] === 'Q') return false
  }
  for (let i = row - 1, j = col - 1; i > 0 && j >= 0; i--, j--) {
    if (board[i][j] === 'Q') return false
  }
  for (let i = row - 1, j = col + 1; i >= 0 && j < board.length; i--, j++) {
    if (board[i][j] === 'Q') return false
  }
  return true
}

const solveNQueens = n => {
  const output = []
  const board = makeBoard(n)

  const recurse = row => {
    if (row === n) {
      output.push(board.map(r => r.join()))
      return
    }
    for (let col = 0; col < n; col++) {
      if (!isValid(board, row, col)) continue
      board[row][col] = 'Q'
      recurse(row + 1)
      board[row][col] = '.'
    }
  }

  recurse(0)
  return output
}

// console.table(solveNQueens(4))
