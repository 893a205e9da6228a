class QueenSolver {
	constructor(size) {
		this.size = size
		this.rowOf = new Map()
		this.found = []
	}

	free(row, col) {
		for (const [c, r] of this.rowOf) {
			if (r === row || Math.abs(r - row) === col - c) return false
		}
		return true
	}

	capture() {
		const g = [...Array(this.size)].map(() => [...'.'.repeat(this.size)])
		this.rowOf.forEach((r, c) => { g[r][c] = 'Q' })
		this.found.push(g.map(l => l.join('')))
	}

	run(col = 0) {
		if (col === this.size) return this.capture()
		for (let row = 0; row < this.size; row++) {
			if (free(row, col)) {
				this.rowOf.set(col, row)
				this.run(col + 1)
				this.rowOf.delete(col)
			}
		}
	}
}

var solveNQueens = function(n) {
	const s = new QueenSolver(n)
	s.run()
	return s.found
};
