/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
    const output = []
    const slots = [...Array(n).keys()]

    const walk = (row, history) => {
        if (row === n) {
            output.push(history.map(h => slots.map(s => s == h.col ? 'Q' : '.').join('')))
            return
        }
        for (const col in slots) {
            const me = { col, sum: row + col, diff: row - col }
            // console.log(me)
            if (history.some(h => h.col === me.col || h.sum === me.sum || h.diff === me.diff)) continue
            walk(row + 1, [...history, me])
        }
    }

    walk(0, [])
    return output
};
