class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans = new LinkedList<>();
        boolean[][] board = new boolean[n][n];
        queens(board, 0, ans);
        return ans;
    }

    static boolean queens(boolean[][] board, int row, List<List<String>> ans) {
        if (row == board.length) {
            ans.add(display(board));
            return true;
        }
        // place the queen and check for every col
        for (int col = 0; col < board.length; col++) {
            if (safe(board, row, col)) {
                board[row][col] = true;
                if (queens(board, row + 1, ans)) {
                    return true;
                }
                board[row][col] = false;
            }
        }
        return false;
    }

    static boolean safe(boolean[][] board, int row, int col) {
        for (int i = 0; i < row; i++)
            if (board[i][col]) return false;

        int maxLeft = Math.min(row, col);
        for (int i = 1; i <= maxLeft; i++)
            if (board[row - i][col - i]) return false;

        int maxRight = Math.min(row, board.length - col - 1);
        for (int i = 1; i <= maxRight; i++)
            if (board[row - i][col + i]) return false;

        return true;
    }

    static List<String> display(boolean[][] board) {
        List<String> list = new ArrayList<>();
        for (boolean[] r : board) {
            StringBuilder sb = new StringBuilder();
            for (boolean cell : r) sb.append(cell ? 'Q' : '.');
            list.add(sb.toString());
        }
        return list;
    }
}
