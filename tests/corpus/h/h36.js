var solveNQueens = function(n) {
    if (n === 1) return [['Q']];
    const ans = [];
    const p = [];
    const half = Math.ceil(n / 2);

    function render(arr) {
        return arr.map(x => {
            let s = '';
            for (let i = 0; i < n; i++) s += i === x ? 'Q' : '.';
            return s;
        });
    }

    function walk(y) {
        if (y === n) {
            ans.push(render(p));
            ans.push(render(p.map(x => n - 1 - x)));
            return;
        }
        // speed up
        const limit = y === 0 ? half : n;
        for (let x = 0; x < limit; x++) {
            if (p.some((px, py) => px === x || Math.abs(px - x) === y - py)) continue;
            p.push(x);
            walk(y + 1);
            p.pop();
        }
    }

    walk(0);
    console.log('n', n, 'found', ans.length);
    return ans;
};
