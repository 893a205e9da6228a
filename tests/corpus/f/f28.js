// counts the solutions of the n queens puzzle
const n = parseInt(require('fs').readFileSync(0, 'utf8'), 10);

const queens = [];
let solutions = 0;

function isOpen(row, col) {
  return queens.every(
    (q) => q.col !== col && Math.abs(q.row - row) !== Math.abs(q.col - col)
  );
}

function addQueen(row) {
  if (queens.length === n) {
    solutions += 1;
    return;
  }
  for (let col = 0; col < n; col += 1) {
    if (isOpen(row, col)) {
      queens.push({ row, col });
      addQueen(row++);
      queens.pop();
    }
  }
}

addQueen(0);
console.log(solutions);
