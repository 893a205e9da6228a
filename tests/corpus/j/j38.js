var solveNQueens = function(n) {
    let output = [];
    let grid = new Array(n).fill(new Array(n).fill("."));
    dfs(grid, 0, n, output);
    return output;
};

function dfs(grid, row, n, output) {
    if (row == n) {
        output.push(grid.map((r) => r.join("")));
        return;
    }
    for (let col = 0; col < n; col++) {
        if (safe(grid, row, col)) {
            grid[row][col] = "Q";
            dfs(grid, row + 1, n, output);
            grid[row][col] = ".";
        }
    }
}

function safe(grid, row, col) {
    for (let i = 1; i <= row; i++) {
        let above = grid[row - i];
        if (above[col] == "Q" || above[col - i] == "Q" || above[col + i] == "Q") return false;
    }
    return true;
}
