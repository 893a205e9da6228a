var solveNQueens = function(n) {
    let output = []
    explore(n, [], output)
    // console.log(output.length)
    return output
};

function explore(n, picks, output) {
    if (picks.length === n) {
        output.push(picks.map(p => 'Q'.padStart(p + 1, '.').padEnd(n, '.')))
        return
    }
    for (let i = 0; i < n; i++) {
        if (picks.some((p, idx) => p === i || Math.abs(p - i) === picks.length - idx)) continue
        picks.push(i)
        explore(n, picks, output)
        picks.pop()
    }
}
