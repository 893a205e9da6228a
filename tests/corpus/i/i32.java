import java.util.Scanner;

public class Main {

    static char chess[][];
    static int size;

    static boolean underAttack(int r, int c) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (chess[i][j] != 'Q') continue;
                if (j == c) return true;
                // diagonals
                if (i == j && r == c) return true;
                if (i + j == size - 1 && r + c == size - 1) return true;
            }
        }
        return false;
    }

    static void putQueen(int r) {
        if (r == size) {
            for (char[] line : chess) System.out.println(new String(line));
            System.out.println();
            return;
        }
        for (int c = 0; c < size; c++) {
            if (underAttack(r, c)) {
                break;
            }
            chess[r][c] = 'Q';
            putQueen(r + 1);
            chess[r][c] = '.';
        }
    }

    public static void main(String args[]) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        chess = new char[size][size];
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                chess[i][j] = '.';
        putQueen(0);
        sc.close();
    }
}
