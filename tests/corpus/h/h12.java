import java.util.Scanner;

public class Main {
    static int n, total;
    static int i, j;
    static int[] queen;

    static boolean promising(int level) {
        for (j = 0; j < level; j++) {
            if (queen[j] == queen[level])
                return false;
            if (level - j == Math.abs(queen[level] - queen[j]))
                return false;
        }
        return true;
    }

    static void nQueen(int level) {
        if (level == n) {
            total++;
            //System.out.println(java.util.Arrays.toString(queen));
            return;
        }
        for (i = 0; i < n; i++) {
            queen[level] = i;
            if (promising(level)) {
                nQueen(level + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        queen = new int[n];
        nQueen(0);
        System.out.println(total);
        sc.close();
    }
}
