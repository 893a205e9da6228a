/*
  week 6 - algorithms
  based on my totalNQueens answer
*/
const toRow = (bit, n) =>
    bit.toString(2)
        .padStart(n, '0')
        .replace(/0/g, '.')
        .replace('1', 'Q');

const solveNQueens = function (n) {
    const DONE = 2 ** n - 1;
    const list = [];
    const trail = [];

    const inner = function (ld, col, rd) {
        if (col === DONE) {
            list.push(trail.map(b => toRow(b, n)));
            return;
        }

        let poss = ~(ld | rd | col) & DONE;

        while (poss) {
            const bit = poss & -poss;
            poss -= bit;
            trail.push(bit);
            inner((ld | bit) >> 1, col | bit, (rd | bit) << 1);
            trail.pop();
        }
    };

    inner(0, 0, 0);

    return list.length;
};
