class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] chess = new char[n][n];
        for (int a = 0; a < n * n; a++) chess[a / n][a % n] = '.';
        List<List<String>> big = new ArrayList<>();
        helper(chess, big, 0);
        return big;
    }

    static void helper(char[][] chess, List<List<String>> big, int col) {
        if (col == chess.length) {
            big.add(construct(chess));
            return;
        }
        for (int row = 0; row < chess.length; row++) {
            if (validate(chess, row, col)) {
                chess[row][col] = 'Q';
                helper(chess, big, col + 1);
                chess[row][col] = '.';
            }
        }
    }

    static boolean validate(char[][] chess, int row, int col) {
        int x = row, y = col;
        while (y >= 0) {                     // west
            if (chess[x][y--] == 'Q') return false;
        }
        x = row; y = col;
        while (x >= 0 && y >= 0) {           // north west
            if (chess[x][y] == 'Q') return false;
            x--;
            y--;
        }
        x = row; y = col;
        while (x < chess.length && y >= 0) { // south west
            if (chess[x][y] == 'Q') return false;
            x--;
            y--;
        }
        return true;
    }

    static List<String> construct(char[][] chess) {
        List<String> small = new LinkedList<>();
        for (char[] c : chess) small.add(new String(c));
        return small;
    }
}
