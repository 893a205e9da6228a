function solveNQueens(n) {
	const res = [];
	const columns = new Set(), slash = new Set(), backslash = new Set();

	const helper = (r, rows) => {
		if (r === n) return res.push([...rows]);

		for (let c = 0; c < n; c++) {
			// skip if attacked
			if (columns.has(c) && slash.has(r + c) && backslash.has(r - c)) continue;

			columns.add(c); slash.add(r + c); backslash.add(r - c);
			rows.push('Q'.padStart(c + 1, '.').padEnd(n, '.'));

			helper(r + 1, rows);

			rows.pop();
			columns.delete(c); slash.delete(r + c); backslash.delete(r - c);
		}
	};

	helper(0, []);
	return res;
}
