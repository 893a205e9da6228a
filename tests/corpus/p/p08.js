/*
  N-Queens
  keep one number per row, draw at the end
*/
var solveNQueens = function (n) {
  let answers = []
  helper(n, [], answers)
  return answers
}

function helper(n, placed, answers) {
  if (placed.length == n) {
    answers.push(render(placed, n))
    return
  }
  for (col = 0; col < n; col++) {
    if (isFree(placed, col)) {
      placed.push(col)
      helper(n, placed, answers)
      placed.pop()
    }
  }
}

function isFree(placed, c) {
  let r = placed.length
  for (let i = 0; i < r; i++) {
    // console.log(i, placed[i], r, c)
    if (placed[i] == c) return false
    if (Math.abs(placed[i] - c) == r - i) return false
  }
  return true
}

function render(placed, n) {
  return placed.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1))
}
