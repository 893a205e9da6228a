var solveNQueens = function(n) {
  const used = [new Set(), new Set(), new Set()]
  const rows = []

  function* search(r) {
    if (r === n) {
      yield [...rows]
      return
    }
    for (let c = 0; c < n; c++) {
      const keys = [c, r + c, r - c]
      if (keys.some((k, i) => used[i].has(k))) continue
      keys.forEach((k, i) => used[i].add(k))
      rows[r] = '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1) // overwritten by the next try
      yield* search(r + 1)
      keys.forEach((k, i) => used[i].delete(k))
    }
  }

  return Array.from(search(0))
};
