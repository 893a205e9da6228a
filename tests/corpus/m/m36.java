import java.util.*;

class Main {
    static int n;
    static int[][] board;

    static boolean check(int r, int c) {
        int i, j;
        for (i = 0; i < r; i++)
            if (board[i][c] == 1)
                return false;

        for (i = r, j = c; i >= 0 && j >= 0; i--, j--)
            if (board[i][j] == 1)
                return false;

        for (i = r, j = c; i >= 0 && j <= n; i--, j++)
            if (board[i][j] == 1)
                return false;

        return true;
    }

    static boolean solve(int r) {
        if (r == n)
            return true;
        for (int c = 0; c < n; c++) {
            if (check(r, c)) {
                board[r][c] = 1;
                if (solve(r + 1))
                    return true;
                board[r][c] = 0;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        board = new int[n][n];
        if (!solve(0)) {
            System.out.println("Not possible");
            return;
        }
        for (int[] row : board) {
            for (int v : row)
                System.out.print(v + " ");
            System.out.println();
        }
    }
}
