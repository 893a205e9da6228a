const input = require('fs').readFileSync(0, 'utf8').trim();
const N = Number(input);

let answer = 0;
const placed = [];

function clash(x, y) {
  for (const [a, b] of placed) {
    if (b === y) return true;
    if (Math.abs(a - x) === Math.abs(b - y)) return true;
  }
  return false;
}

function dfs(depth) {
  if (depth === N) {
    answer++;
    return;
  }
  for (let i = 0; i < N; i++) {
    if (clash(depth, i)) {
      // prune
      return;
    }
    placed.push([depth, i]);
    dfs(depth + 1);
    placed.pop();
  }
}

dfs(0);
//console.log(placed);
console.log(answer);
