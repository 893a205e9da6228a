var solveNQueens = function (n) {
    let res = [];
    let arr = [];
    huisu(0, n, arr, res);
    return res;
};

// 回溯
function huisu(hang, n, arr, res) {
    if (hang == n) {
        res.push(arr.map(function (v) {
            let t = new Array(n).fill('.');
            t[v] = 'Q';
            return t.join('');
        }));
        return;
    }
    for (i = 0; i < n; i++) {
        if (panduan(hang, i, arr)) {
            arr.push(i);
            huisu(hang + 1, n, arr, res);
            arr.pop();
        }
    }
}

// 判断是否冲突
function panduan(hang, lie, arr) {
    for (let k = 0; k < hang; k++) {
        if (arr[k] == lie || k + arr[k] == hang + lie || k - arr[k] == hang - lie) return false;
    }
    return true;
}
// console.log(solveNQueens(4))
