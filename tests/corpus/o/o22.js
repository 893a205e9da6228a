const solveNQueens = (n) => {
	const plateau = Array.from({length: n}, () => Array(n).fill("."));
	const solutions = [];

	function estLibre(l, c) {
		for (let i = 0; i < l; i++) {
			const j = plateau[i].indexOf("Q");
			if (j === c) return false;
			if (Math.abs(j - c) === l - i) return false;
		}
		return true;
	}

	function placer(l) {
		if (l === n) {
			// on garde une copie
			solutions.push(plateau.map(ligne => ligne.join()));
			return;
		}
		for (let c = 0; c < n; c++) {
			if (estLibre(l, c)) {
				plateau[l][c] = "Q";
				placer(l + 1);
				plateau[l][c] = ".";
			}
		}
	}

	placer(0);
	return solutions;
};
