class Solution {
    private final Set<String> lines = new HashSet<>();
    private final List<List<String>> boards = new ArrayList<>();
    private int[] loc;

    public List<List<String>> solveNQueens(int n) {
        loc = new int[n];
        visit(0);
        return boards;
    }

    private void visit(int y) {
        if (y == loc.length) {
            boards.add(format());
            return;
        }
        for (int x = 0; x < loc.length; x++) {
            String a = "|" + x;
            String b = "/" + (x + y);
            String c = "\\" + (x - y);
            if (lines.add(a) && lines.add(b) && lines.add(c)) {
                loc[y] = x;
                visit(y + 1);
                lines.remove(a);
                lines.remove(b);
                lines.remove(c);
            }
        }
    }

    private List<String> format() {
        List<String> f = new ArrayList<>();
        for (int x : loc) {
            f.add(new StringBuilder(".".repeat(loc.length - 1)).insert(x, 'Q').toString());
        }
        return f;
    }
}
