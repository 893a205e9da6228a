public class Main {
    public static final int SIZE = 8;
    private int[][] board = new int[SIZE][SIZE];
    private int numQueens = 0;

    public boolean placeQueens(int column) {
        if (column == SIZE) {
            return true;
        }
        for (int r = 0; r < SIZE; r++) {
            if (!isUnderAttack(r, column)) {
                setQueen(r, column);
                if (placeQueens(column + 1)) {
                    return true;
                }
                removeQueen(r, column);
            } else {
                return false;
            }
        }
        return false;
    }

    private void setQueen(int r, int c) {
        board[r][c] = 1;
        numQueens++;
    }

    private void removeQueen(int r, int c) {
        // TODO
    }

    public int getNumQueens() {
        return numQueens;
    }

    private boolean isUnderAttack(int r, int c) {
        for (int k = 1; k <= c; k++) {
            if (board[r][c - k] == 1) return true;
            if (r - k >= 0 && board[r - k][c - k] == 1) return true;
            if (r + k < SIZE && board[r + k][c - k] == 1) return true;
        }
        return false;
    }

    public void displayBoard() {
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                System.out.print(board[r][c] == 1 ? "Q " : ". ");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Main q = new Main();
        if (q.placeQueens(0))
            q.displayBoard();
        else
            System.out.println("No solution found");
    }
}
