// backtracking homework
const N = 5
let total = 0

let board = []
for (let i = 0; i < N; i++) {
    board[i] = []
    for (let j = 0; j < N; j++) {
        board[i][j] = 0
    }
}

function printBoard() {
    for (const row of board) {
        console.log(row.map(v => v ? 'Q' : '.').join(' '))
    }
    console.log('')
}

function safe(row, col) {
    for (let i = 0; i < row; i++) {
        if (board[row][i]) return false
    }
    let r = row, c = col
    while (r >= 0 && c >= 0) {
        if (board[r--][c--]) return false
    }
    r = row
    c = col
    while (r >= 0 && c < N) {
        if (board[r--][c++]) return false
    }
    return true
}

function queens(row) {
    if (row == N) {
        total++
        printBoard()
        return
    }
    for (let col = 0; col < N; col++) {
        if (safe(row, col)) {
            board[row][col] = 1
            queens(row + 1)
            board[row][col] = 0
        }
    }
}

queens(0)
console.log('solutions found: ' + total)
