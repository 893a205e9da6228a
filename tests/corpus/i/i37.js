const n = Number(require('fs').readFileSync(0, 'utf8').trim());

let taken = [];
let sums = [];
let diffs = [];

function countWays(row) {
    if (row === n) return 1;
    let ways = 0;
    for (let i = 0; i < n; i++) {
        if (i in taken) continue;
        if (sums.includes(row + i) || diffs.includes(row - i)) continue;
        taken.push(i);
        sums.push(row + i);
        diffs.push(row - i);
        ways = countWays(row + 1);
        taken.pop();
        sums.pop();
        diffs.pop();
    }
    return ways;
}

console.log(countWays(0));
