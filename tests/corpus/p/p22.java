import java.util.Scanner;

class Main {
    private static int size;
    private static int[][] board;

    private static boolean underAttack(int r, int c) {
        for (int i = 0; i < r; i++) {
            for (int j = 0; j < size; j++) {
                if (board[i][j] == 0) continue;
                if (j == c) return true;
                if (i - j == r - c && i + j == r + c) return true;
            }
        }
        return false;
    }

    private static boolean solve(int r) {
        if (r == size) return true;
        for (int c = 0; c < size; c++) {
            if (!underAttack(r, c)) {
                board[r][c] = 1;
                // print();
                if (solve(r + 1)) return true;
                board[r][c] = 0;
            }
        }
        return false;
    }

    private static void print() {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print(board[i][j] == 1 ? " Q" : " .");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        board = new int[size][size];
        if (solve(0)) {
            print();
        } else {
            System.out.println("NO SOLUTION");
        }
    }
}
