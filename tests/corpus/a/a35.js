/* N QUEENS
   attempt #3 */
class Tracker {
    constructor() {
        this.c = new Set();
        this.p = new Set();
        this.m = new Set();
    }
    has(r, c) {
        return this.c.has(c) || this.p.has(r + c) || this.m.has(r - c);
    }
    add(r, c) {
        this.c.add(c); this.p.add(r + c); this.m.add(r - c);
    }
    drop(r, c) {
        this.c.delete(c); this.p.delete(r + c); this.m.delete(r - c);
    }
}

var solveNQueens = function (n) {
    let t = new Tracker();
    let res = [];
    let lines = new Array(n);

    (function run(r) {
        if (r == n) {
            res.push(...lines);
            return;
        }
        for (let c = 0; c < n; c++) {
            if (t.has(r, c)) continue;
            t.add(r, c);
            lines[r] = ".".repeat(c) + "Q" + ".".repeat(n - 1 - c);
            run(r + 1);
            t.drop(r, c);
        }
    })(0);

    return res;
};
