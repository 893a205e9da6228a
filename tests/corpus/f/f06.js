var solveNQueens = function(n) {
    if (n < 4) return [];

    // grow all partial boards one row at a time
    let level = [[]];
    for (let row = 0; row < n; row++) {
        const nextLevel = [];
        for (const qs of level) {
            for (let col = 0; col < n; col++) {
                const hit = qs.some((c, r) => c === col || r + c === row + col || r - c === row - col);
                if (!hit) nextLevel.push([...qs, col]);
            }
        }
        level = nextLevel;
    }

    return level.map(qs =>
        qs.map(c => Array.from({ length: n }, (_, i) => (i === c ? "Q" : ".")).join(""))
    );
};
