var solveNQueens = function(n) {
	const grid = Array.from({length: n}, () => Array(n).fill('.'));
	const ans = [];
	const dirs = [[-1, -1], [-1, 0], [-1, 1]];

	function seesQueen(y, x) {
		for (const [dy, dx] of dirs) {
			let i = y + dy, j = x + dx;
			while (i >= 0 && j >= 0 && j < n) {
				if (grid[i][j] === 'Q') return true;
				i += dy;
				j += dx;
			}
		}
		return false;
	}

	(function place(y) {
		for (let x = 0; x < n; x++) {
			if (seesQueen(y, x)) break;
			grid[y][x] = 'Q';
			if (y === n - 1) {
				ans.push(grid.map(line => line.join()));
			} else {
				place(y + 1);
			}
			grid[y][x] = '.';
		}
	})(0);

	return ans;
};
