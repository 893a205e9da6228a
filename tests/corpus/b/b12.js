/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
	let table = new Array(n).fill(new Array(n).fill(0))
	let ret = []
	putQueen(table, 0, ret)
	return ret
};

function putQueen(table, y, ret) {
	if (y == table.length) {
		ret.push(table.map(l => l.map(v => v ? 'Q' : '.').join('')))
		return
	}
	for (let x = 0; x < table.length; x++) {
		if (check(table, y, x)) {
			table[y][x] = 1
			putQueen(table, y + 1, ret)
			table[y][x] = 0
		}
	}
}

function check(table, y, x) {
	let left = x, right = x
	while (y > 0) {
		y--
		left--
		right--
		// undefined is falsy so no need for bounds
		if (table[y][x] || table[y][left] || table[y][right]) return false
	}
	return true
}
