// n queens kata, run with node
const SIZE = 6;

function diagonalsOk(list) {
    var last = list.length - 1;
    for (var k = 0; k < last; k++)
        if (Math.abs(list[k] - list[last]) == last - k) return false;
    return true;
}

function render(list) {
    list.forEach(function (q) {
        console.log('. '.repeat(q) + 'Q ' + '. '.repeat(SIZE - q - 1));
    });
    console.log('');
}

function permute(chosen, pool) {
    if (chosen.length == SIZE) { render(chosen); return; }
    for (var i = 0; i < pool.length; i++) {
        var attempt = chosen.concat(pool[i]);
        var rest = pool.slice(0, i).concat(pool.splice(i + 1));
        if (diagonalsOk(attempt))
            permute(attempt, rest);
    }
}

permute([], Array.from({ length: SIZE }, (_, i) => i));
