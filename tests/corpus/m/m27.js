const SIZE = 6;
const solutions = [];

const underAttack = (placed, column) => {
  const row = placed.length;
  for (let r = 0; r < row; r += 1) {
    if (placed[r] === column) return true;
    if (Math.abs(placed[r] - column) === row - r) return true;
  }
  return false;
};

const search = (placed) => {
  if (placed.length === SIZE) {
    solutions.push(placed);
    return;
  }
  for (let column = 0; column < SIZE; column += 1) {
    if (!underAttack(placed, column)) {
      placed.push(column);
      search(placed);
      placed.pop();
    }
  }
};

search([]);

solutions.forEach((solution) => {
  solution.forEach((column) => {
    console.log(`${'.'.repeat(column)}Q${'.'.repeat(SIZE - column - 1)}`);
  });
  console.log('');
});
console.log(`Found ${solutions.length} solutions`);
