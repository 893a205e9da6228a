/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const res = []
    const board = Array.from({ length: n }, () => Array(n).fill('.'))

    const isValid = (row, col) => {
        for (let i = 0; i < row; i++) {
            if (board[i][col] === 'Q') return false
        }
        for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
            if (board[i][j] === 'Q') return false
        }
        for (let i = row - 1, j = col + 1; i > 0 && j < n; i--, j++) {
            if (board[i][j] === 'Q') return false
        }
        return true
    }

    const go = (row) => {
        if (row === n) {
            res.push(board.map(r => r.join('')))
            return
        }
        for (let col = 0; col < n; col++) {
            if (!isValid(row, col)) continue
            board[row][col] = 'Q'
            go(row + 1)
            board[row][col] = '.'
        }
    }

    go(0)
    return res
}

// console.log(solveNQueens(4))
