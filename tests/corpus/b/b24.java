class Solution {
    BitSet straight = new BitSet();
    BitSet rising = new BitSet();
    BitSet falling = new BitSet();

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> bucket = new ArrayList<>();
        StringBuilder[] rows = new StringBuilder[n];
        for (int i = 0; i < n; i++) rows[i] = new StringBuilder(".".repeat(n));
        attempt(0, rows, bucket);
        return bucket;
    }

    void attempt(int r, StringBuilder[] rows, List<List<String>> bucket) {
        int n = rows.length;
        if (r >= n) {
            List<String> snap = new ArrayList<>();
            for (StringBuilder s : rows) snap.add(s.toString());
            bucket.add(snap);
            return;
        }
        // go through the columns that are still open and put a queen there, then
        take it back off once the call returns
        for (int c = straight.nextClearBit(0); c < n; c = straight.nextClearBit(c + 1)) {
            if (rising.get(r + c) || falling.get(n + r - c)) continue;
            flip(r, c, n);
            rows[r].setCharAt(c, 'Q');
            attempt(r + 1, rows, bucket);
            rows[r].setCharAt(c, '.');
            flip(r, c, n);
        }
    }

    void flip(int r, int c, int n) {
        straight.flip(c);
        rising.flip(r + c);
        falling.flip(n + r - c);
    }
}
