public class QueenProblem {
    static final int N = 8;
    int[][] board = new int[N][N];

    boolean safe(int row, int col) {
        for (int c = 0; c < col; c++) {
            for (int r = 0; r < N; r++) {
                if (board[r][c] == 1 && (r == row || Math.abs(r - row) == col - c)) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean placeQueens(int col) {
        if (col == N) {
            return true;
        }
        for (int row = 0; row < N; row++) {
            if (safe(row, col)) {
                board[row][col] = 1;
                placeQueens(col + 1);
                board[row][col] = 0; // backtrack
            }
        }
        return false;
    }

    public static void main(String[] args) {
        QueenProblem q = new QueenProblem();
        if (!q.placeQueens(0)) {
            System.out.println("No solution found");
            return;
        }
        for (int[] row : q.board) {
            for (int cell : row) {
                System.out.print(" " + cell + " ");
            }
            System.out.println();
        }
    }
}
