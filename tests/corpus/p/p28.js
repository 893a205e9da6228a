/**
 * Runtime: ?
 * @param {number} n
 * @return {string[][]}
 */
const solveNQueens = (n) => {
	const result = [];
	const usedCol = new Array(n).fill(false);
	const usedD1 = new Array(2 * n).fill(false);
	const usedD2 = new Array(2 * n).fill(false);
	const grid = [...Array(n)].map(() => Array(n).fill('.'));

	const toggle = (i, j, flag) => {
		usedCol[j] = flag;
		usedD1[i + j] = flag;
		usedD2[i - j + n] = flag;
		grid[i][j] = flag ? 'Q' : '.';
	};

	const dfs = (i) => {
		if (i === n - 1) {
			result.push(grid.map((r) => r.join('')));
			return;
		}
		for (let j = 0; j < n; j++) {
			if (!usedCol[j] && !usedD1[i + j] && !usedD2[i - j + n]) {
				toggle(i, j, true);
				dfs(i + 1);
				toggle(i, j, false);
			}
		}
	};

	dfs(0);
	return result;
};

module.exports = solveNQueens;
