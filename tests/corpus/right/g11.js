// build the partial placements one row at a time
var solveNQueens = function(n) {
	const range = [...Array(n).keys()];
	const safe = (qs, c) => qs.every((q, r) => q !== c && Math.abs(q - c) !== qs.length - r);

	return range
		.reduce(partials => partials.flatMap(qs => range.filter(c => safe(qs, c)).map(c => [...qs, c])), [[]])
		.map(qs => qs.map(q => range.map(i => (i === q ? "Q" : ".")).join("")));
};
