import java.io.*;

public class Main {
    static int n;
    static int[][] chess;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        chess = new int[n][n];
        printNQueens(0);
    }

    // print all configurations
    static void printNQueens(int row) {
        if (row == n) {
            for (int[] line : chess) {
                for (int v : line) System.out.print(v == 1 ? "Q " : ". ");
                System.out.println();
            }
            System.out.println();
        }
        for (int col = 0; col < n; col++) {
            if (chess[row][col] == 0 && safePlace(row, col)) {
                chess[row][col] = 1;
                printNQueens(row + 1);
                chess[row][col] = 0;
            }
        }
    }

    static boolean safePlace(int row, int col) {
        for (int i = row - 1; i > 0; i--)
            if (chess[i][col] == 1) return false;
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
            if (chess[i][j] == 1) return false;
        for (int i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++)
            if (chess[i][j] == 1) return false;
        return true;
    }
}
