/**
 * Homework 6: Eight Queens
 */
class EightQueens {
    private static final int SIZE = 8;
    private int[][] grid = new int[SIZE][SIZE];
    private int row;
    private int numQueens;

    public boolean underAttack(int r, int c) {
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) {
                if (grid[i][j] == 1 && (i == r || j == c || Math.abs(i - r) == Math.abs(j - c)))
                    return true;
            }
        }
        return false;
    }

    public boolean placeQueens(int column) {
        if (column >= SIZE)
            return true;
        for (row = 0; row < SIZE; row++) {
            if (!underAttack(row, column)) {
                grid[row][column] = 1;
                numQueens++;
                if (placeQueens(column + 1)) {
                    return true;
                }
                numQueens--;
            }
        }
        return false;
    }

    public void displayBoard() {
        for (int[] line : grid) {
            for (int cell : line)
                System.out.print(cell + " ");
            System.out.println();
        }
    }

    public static void main(String[] args) {
        EightQueens q = new EightQueens();
        q.placeQueens(0);
        //System.out.println(q.numQueens);
        q.displayBoard();
    }
}
