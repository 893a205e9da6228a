/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function(n) {
	let answer = []
	build(n, [], [], [], answer)
	return answer
};

const build = (n, used, sums, diffs, answer) => {
	let y = used.length
	if (y == n) {
		answer.push(used.map(x => '.'.repeat(x) + 'Q' + '.'.repeat(n - 1 - x)))
		return
	}
	for (let x = 0; x < n; x++) {
		if (x in used) continue
		if (sums.includes(x + y) || diffs.includes(x - y)) continue
		build(n, [...used, x], [...sums, x + y], [...diffs, x - y], answer)
	}
}
