```java
class Solution {
    public void saveBoard(char[][] bd, List<List<String>> allBoards) {
        List<String> nb = new ArrayList<>();
        for (int i = 0; i < bd.length; i++) {
            String line = "";
            for (int j = 0; j < bd.length; j++) {
                line += (bd[i][j] == 'Q') ? 'Q' : '.';
            }
            nb.add(line);
        }
        allBoards.add(nb);
    }

    public boolean ok(int row, int col, char[][] bd) {
        // vertical
        for (int i = row - 1; i >= 0; i--) {
            if (bd[i][col] == 'Q') return false;
        }
        // left up
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
            if (bd[i][j] == 'Q') return false;
        }
        // right up
        for (int i = row - 1, j = col + 1; i >= 0 && j < bd.length; i--, j++) {
            if (bd[i][j] == 'Q') return false;
        }
        return true;
    }

    public void helper(char[][] bd, List<List<String>> allBoards, int row) {
        if (row == bd.length) {
            saveBoard(bd, allBoards);
            return;
        }
        for (int col = 0; col < bd.length; col++) {
            if (ok(row, col, bd)) {
                bd[row][col] = 'Q';
                helper(bd, allBoards, col + 1);
                bd[row][col] = '.';
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> allBoards = new ArrayList<>();
        helper(new char[n][n], allBoards, 0);
        return allBoards;
    }
}
