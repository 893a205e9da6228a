const fs = require('fs');

const size = fs.readFileSync(0, 'utf8').trim();
let howMany = 0;

function printIt(qs) {
  let txt = '';
  for (const q of qs) {
    for (let c = 0; c < size; c++) {
      txt += c === q ? 'Q ' : '. ';
    }
    txt += '\n';
  }
  console.log(txt);
}

function isGood(qs, col) {
  return qs.every((q, r) => q !== col && Math.abs(q - col) !== qs.length - r);
}

function run(row, qs) {
  // console.log('row', row, qs);
  if (row === size) {
    howMany++;
    printIt(qs);
    return;
  }
  for (let col = 0; col < size; col++) {
    if (isGood(qs, col)) run(row + 1, [...qs, col]);
  }
}

run(0, []);
console.log('found ' + howMany + ' solutions');
