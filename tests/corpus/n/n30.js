const solveNQueens = (n) => {
    const boards = [];
    const grid = [...Array(n)].map(() => Array(n).fill("."));
    const taken = { col: {}, up: {}, down: {} };

    function toggle(r, c, on) {
        taken.col[c] = on;
        taken.up[r + c] = on;
        taken.down[r - c] = on;
        grid[r][c] = on ? "Q" : ".";
    }

    (function walk(r) {
        if (r === n) {
            boards.push(grid.map((line) => line.join()));
            return;
        }
        for (let c = 0; c < n; c++) {
            if (taken.col[c] || taken.up[r + c] || taken.down[r - c]) continue;
            toggle(r, c, true);
            walk(r + 1);
            toggle(r, c, false);
        }
    })(0);

    return boards;
};
