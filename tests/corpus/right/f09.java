import java.util.Scanner;

public class Main {
    private final int size;
    private final int[] rowOf;

    Main(int size) {
        this.size = size;
        this.rowOf = new int[size];
    }

    /** Returns true once every column from col on holds a queen. */
    boolean placeQueens(int col) {
        if (col == size) return true;
        boolean solved = false;
        int row = 0;
        while (!solved && row < size) {
            if (!isUnderAttack(row, col)) {
                rowOf[col] = row;
                solved = placeQueens(col + 1);
            }
            row++;
        }
        return solved;
    }

    boolean isUnderAttack(int row, int col) {
        for (int c = 0; c < col; c++) {
            if (rowOf[c] == row || Math.abs(rowOf[c] - row) == col - c) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Main puzzle = new Main(new Scanner(System.in).nextInt());
        if (!puzzle.placeQueens(0)) {
            System.out.println("No solution");
            return;
        }
        for (int r = 0; r < puzzle.size; r++) {
            for (int c = 0; c < puzzle.size; c++) {
                System.out.print(puzzle.rowOf[c] == r ? "Q " : "_ ");
            }
            System.out.println();
        }
    }
}
