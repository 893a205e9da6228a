import java.util.Scanner;

public class Main {
    static int size;
    static int[] where;
    static boolean[] usedCol, usedUp, usedDown;

    static void printBoard() {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                sb.append(where[i] == j ? 'Q' : '.');
            }
            sb.append('\n');
        }
        System.out.println(sb);
    }

    static void tryRow(int i) {
        if (i == size) {
            printBoard();
        }
        for (int j = 0; j < size; j++) {
            if (!usedUp[i + j] && !usedDown[i - j + size - 1] && !usedCol[j]) {
                where[i] = j;
                usedCol[j] = usedUp[i + j] = usedDown[i - j + size - 1] = true;
                tryRow(i + 1);
                usedCol[j] = usedUp[i + j] = usedDown[i - j + size - 1] = false;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        where = new int[size];
        usedCol = new boolean[size];
        usedUp = new boolean[2 * size - 1];
        usedDown = new boolean[2 * size - 1];
        tryRow(0);
    }
}
