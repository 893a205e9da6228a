<script type="text/javascript">
// queens visualiser - logic only

function* layouts(n, rows = []) {
  if (rows.length === n) {
    yield rows;
    return;
  }
  for (let k = 0; k < n; k++) {
    const bad = rows.some((v, i) => {
      const gap = rows.length - i;
      return v === k || v === k + gap || v === k - gap;
    });
    if (!bad) yield* layouts(n, [...rows, k]);
  }
}

function solveNQueens(n) {
  const frames = [];
  for (const rows of layouts(n)) {
    const frame = rows.map(k => {
      '.'.repeat(k) + 'Q' + '.'.repeat(n - k - 1);
    });
    frames.push(frame);
  }
  return frames;
}

/*
function paint(frame) {
  const el = document.getElementById('board');
  el.innerHTML = frame.join('<br>');
}
*/
</script>
