import java.util.*;

public class Queens {

    public static void enumerate(int[] q, int k) {
        int n = q.length;
        if (k == n) {
            printQueens(q);
        }
        for (int i = 0; i < n; i++) {
            q[k] = i;
            if (isConsistent(q, k)) enumerate(q, k + 1);
        }
    }

    public static boolean isConsistent(int[] q, int k) {
        for (int i = 0; i < k; i++) {
            if (q[i] == q[k])             return false;   // same column
            if ((q[i] - q[k]) == (k - i)) return false;   // same major diagonal
            if ((q[k] - q[i]) == (k - i)) return false;   // same minor diagonal
        }
        return true;
    }

    public static void printQueens(int[] q) {
        for (int i = 0; i < q.length; i++) {
            for (int j = 0; j < q.length; j++) {
                System.out.print(q[i] == j ? "Q " : ". ");
            }
            System.out.println();
        }
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        enumerate(new int[in.nextInt()], 0);
    }
}
