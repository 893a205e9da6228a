/**
 * @param {number} n
 * @return {string[][]}
 */
const solveNQueens = (n) => {
	const output = [];
	dfs(n, [], output);
	return output;
};

function dfs(n, cols, output) {
	const row = cols.length;
	if (row === n) {
		output.push(buildBoard(cols, n));
		return;
	}
	for (let col = 0; col < n; col++) {
		const bad = cols.some((c, r) => c === col || r + c === row + col || r - c === row - col);
		if (!bad) dfs(n, cols.concat(col), output);
	}
}

function buildBoard(cols, n) {
	const board = [];
	for (const c of cols) {
		let line = '.'.repeat(n);
		line[c] = 'Q';
		board.push(line);
	}
	return board;
}
