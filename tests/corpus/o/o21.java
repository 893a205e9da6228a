class Solution {
    public int totalNQueens(int n) {
        boolean[][] b = new boolean[n][n];
        return queens(b, 0, 0);
    }

    static int queens(boolean[][] b, int row, int count) {
        if (row == b.length) {
            // display(b);
            return count + 1;
        }
        for (int col = 0; col < b.length; col++) {
            if (isOk(b, row, col)) {
                b[row][col] = true;
                queens(b, row + 1, count);
                b[row][col] = false;
            }
        }
        return count;
    }

    static boolean isOk(boolean[][] b, int row, int col) {
        for (int i = 0; i < row; i++) {
            int gap = row - i;
            if (b[i][col]) return false;
            if (col >= gap && b[i][col - gap]) return false;
            if (col + gap < b.length && b[i][col + gap]) return false;
        }
        return true;
    }

    static void display(boolean[][] b) {
        for (boolean[] r : b) {
            for (boolean e : r) System.out.print(e ? "Q " : "X ");
            System.out.println();
        }
    }
}
