class Solution {
    static class Queen {
        final int x, y;

        Queen(int x, int y) {
            this.x = x;
            this.y = y;
        }

        boolean attacks(Queen o) {
            if (x == o.x || y == o.y) return true;
            // on a diagonal the slope is 1 or -1
            double slope = (o.y - y) / (o.x - x);
            return Math.abs(slope) == 1.0;
        }
    }

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        grow(new ArrayDeque<>(), n, boards);
        return boards;
    }

    private void grow(Deque<Queen> placed, int n, List<List<String>> boards) {
        if (placed.size() == n) {
            List<String> b = new ArrayList<>();
            for (Queen q : placed) {
                char[] line = new char[n];
                Arrays.fill(line, '.');
                line[q.x] = 'Q';
                b.add(new String(line));
            }
            boards.add(b);
            return;
        }
        for (int x = 0; x < n; x++) {
            Queen candidate = new Queen(x, placed.size());
            if (placed.stream().noneMatch(candidate::attacks)) {
                placed.addLast(candidate);
                grow(placed, n, boards);
                placed.removeLast();
            }
        }
    }
}
