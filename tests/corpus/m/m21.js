function solveNQueens(n) {
    let ans = [];
    let cols = new Set(), pos = new Set(), neg = new Set();
    let grid = [];
    for (let i = 0; i < n; i++) {
        grid.push(Array(n).fill("."));
    }

    function helper(r) {
        if (r == n) {
            ans.push(grid.map((row) => row.join()));
            return;
        }
        for (let c = 0; c < n; c++) {
            if (cols.has(c) || pos.has(r + c) || neg.has(r - c)) {
                continue;
            }
            cols.add(c);
            pos.add(r + c);
            neg.add(r - c);
            grid[r][c] = "Q";
            helper(r + 1);
            grid[r][c] = ".";
            cols.delete(c);
            pos.delete(r + c);
            neg.delete(r - c);
        }
    }

    helper(0);
    return ans;
}
