// n queens kata - run with node
const N = 5;

class Board {
  constructor(size) {
    this.size = size;
    this.queens = [];
  }

  isThreatened(row, col) {
    for (const q of this.queens) {
      if (q.col === col) return true;
      if (row - q.row === col - q.col) return true;
    }
    return false;
  }

  toString() {
    return this.queens
      .map((q) => Array.from({ length: this.size }, (_, c) => (c === q.col ? "Q" : ".")).join(" "))
      .join("\n");
  }
}

let count = 0;

function solve(board, row = 0) {
  if (row === board.size) {
    count += 1;
    console.log(`${board}\n`);
    return;
  }
  for (let col = 0; col < board.size; col++) {
    if (!board.isThreatened(row, col)) {
      board.queens.push({ row, col });
      solve(board, row + 1);
      board.queens.pop();
    }
  }
}

solve(new Board(N));
console.log(`Found ${count} solutions`);
