import java.io.*;
import java.util.*;

public class Main {

    public static void main(String[] args) throws Exception {
        Scanner scn = new Scanner(System.in);
        int n = scn.nextInt();
        int[][] chess = new int[n][n];
        printNQueens(chess, "", 0);
    }

    public static void printNQueens(int[][] chess, String qsf, int row) {
        if (row == chess.length) {
            // System.out.println(qsf + ".");
            for (int[] r : chess) {
                for (int v : r) System.out.print(v == 1 ? "Q " : ". ");
                System.out.println();
            }
            System.out.println();
            return;
        }
        for (int col = 0; col < chess.length; col++) {
            if (isItSafe(chess, row, col) == true) {
                chess[row][col] = 1;
                printNQueens(chess, qsf + row + "-" + col + ", ", row + 1);
                chess[row][col] = 0;
            }
        }
    }

    public static boolean isItSafe(int[][] chess, int row, int col) {
        for (int i = row - 1, j = col; i >= 0; i--) {
            if (chess[i][j] == 1) return false;
        }
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
            if (chess[i][j] == 1) return false;
        }
        for (int i = row - 1, j = col + 1; i >= 0 && j <= chess.length; i--, j++) {
            if (chess[i][j] == 1) return false;
        }
        return true;
    }
}
