import java.io.*;
import java.util.*;

class Main {

    public static void main(String[] args) throws Exception {
        Scanner scn = new Scanner(System.in);
        int n = scn.nextInt();
        int[][] chess = new int[n][n];
        printNQueens(chess, 0);
    }

    public static void printNQueens(int[][] chess, int row) {
        if (row == chess.length) {
            for (int[] r : chess) {
                for (int v : r) System.out.print(v + " ");
                System.out.println();
            }
            System.out.println();
        }

        for (int col = 0; col < chess.length; col++) {
            if (chess[row][col] == 0 && isItASafePlace(chess, row, col)) {
                chess[row][col] = 1;
                printNQueens(chess, row + 1);
                chess[row][col] = 0;
            }
        }
    }

    public static boolean isItASafePlace(int[][] chess, int row, int col) {
        int[][] dirs = {{-1, 0}, {-1, -1}, {-1, 1}};
        for (int[] d : dirs) {
            int i = row + d[0], j = col + d[1];
            while (i >= 0 && j >= 0 && j < chess.length) {
                if (chess[i][j] == 1) return false;
                i += d[0];
                j += d[1];
            }
        }
        return true;
    }
}
