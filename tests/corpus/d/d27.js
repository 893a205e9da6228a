// bootcamp week 5 kata
// my solution

const clashes = (placed, col) => {
  const row = placed.length;
  return placed.some((c, r) => {
    return c === col || Math.abs(c - col) === row - r;
  });
};

const render = (placed) => {
  return placed.map((c) => {
    const cells = new Array(placed.length).fill('.');
    cells[c] = 'Q';
    return cells.join();
  });
};

// const factorial = (k) => k <= 1 ? 1 : k * factorial(k - 1);

function extend(n, placed, bucket) {
  if (placed.length === n) {
    bucket.push(render(placed));
    return;
  }
  for (let col = 1; col < n; col++) {
    if (clashes(placed, col)) continue;
    placed.push(col);
    extend(n, placed, bucket);
    placed.pop();
  }
}

function solveNQueens(n) {
  const bucket = [];
  extend(n, [], bucket);
  return bucket;
}
