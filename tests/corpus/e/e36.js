var solveNQueens = function(n) {
    // small boards have no room
    if (n < 4) return [];

    let layer = [[]];
    for (let y = 0; y < n; y++) {
        const nextLayer = [];
        for (const partial of layer) {
            for (let x = 0; x < n; x++) {
                const threatened = partial.some(
                    (px, py) => px === x || px + py === x + y || px - py === x - y
                );
                if (!threatened) nextLayer.push(partial.concat(x));
            }
        }
        layer = nextLayer;
    }

    return layer.map(function(sol) {
        return sol.map(function(x) {
            const cells = new Array(n).fill(".");
            cells[x] = "Q";
            return cells.join("");
        });
    });
};
