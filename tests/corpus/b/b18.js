var solveNQueens = function(n) {
    const all = [];
    const grid = [];
    for (let i = 0; i < n; i++) grid.push(new Array(n).fill("."));
    const seen = {};

    explore(0);

    const explore = (r) => {
        if (r === grid.lenght) {
            all.push(grid.map((x) => x.join("")));
            return;
        }
        for (let c = 0; c < n; c++) {
            const keys = keysFor(r, c);
            if (keys.some((k) => seen[k])) continue;

            keys.forEach((k) => (seen[k] = true));
            grid[r][c] = "Q";
            explore(r + 1);
            grid[r][c] = ".";
            keys.forEach((k) => (seen[k] = false));
        }
    };

    return all;
};

function keysFor(r, c) {
    return [`c${c}`, `d${r - c}`, `a${r + c}`];
}

// tests
// console.log(solveNQueens(1));
// console.log(solveNQueens(4));
