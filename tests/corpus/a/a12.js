diff --git a/hard/queens.js b/hard/queens.js
index 3f1c2aa..9d04b7e 100644
--- a/hard/queens.js
+++ b/hard/queens.js
// level by level (BFS) instead of recursion
function solveNQueens(n) {
	let frontier = [[]];

	for (let depth = 0; depth < n; depth++) {
		const grown = [];
		for (const partial of frontier) {
			for (let x = 0; x < n; x++) {
				if (fits(partial, x)) {
					grown.push([...partial, x]);
				}
			}
		}
		frontier = grown;
		//console.log(depth, frontier.length);
	}

	return frontier.map(p => asText(p, n));
}

function fits(partial, x) {
	const y = partial.length;
	return partial.every((px, py) => px !== x && px + py !== x + y && px - py !== x - y);
}

function asText(p, n) {
	const lines = [];
	p.forEach(x => {
		lines.push('Q'.padStart(x + 1, '.').padEnd(n, '.'));
	});
	return lines;
}
