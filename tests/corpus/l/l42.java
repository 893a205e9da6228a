import java.util.Scanner;

public class Main {
    static int n, total;
    static int[] map;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n];
        nQueen(0);
        System.out.println(total);
        sc.close();
    }

    static void nQueen(int level) {
        if (level == n) {
            total++;
            return;
        }

        for (int i = 0; i < n; i++) {
            map[level] = i;
            if (promising(level)) {
                nQueen(level++);
            }
        }
    }

    static boolean promising(int level) {
        int k = 0;
        boolean sw = true;
        while (k < level && sw) {
            sw = map[k] != map[level] && Math.abs(map[k] - map[level]) != level - k;
            k++;
        }
        return sw;
    }
}
