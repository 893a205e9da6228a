import java.util.Scanner;

class NQueenProblem {
    static int[] pos;
    static int n;
    static int found = 0;

    static boolean safe(int r, int c) {
        for (int i = 0; i < pos.length; i++) {
            if (i == r)
                continue;
            if (pos[i] == c || Math.abs(pos[i] - c) == Math.abs(i - r))
                return false;
        }
        return true;
    }

    static void print() {
        System.out.println("Solution #" + (++found));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                System.out.print(pos[i] == j ? "Q " : "* ");
            System.out.println();
        }
    }

    static void place(int r) {
        if (r == n) {
            print();
            return;
        }
        for (int c = 0; c < n; c++) {
            //System.out.println("trying " + r + "," + c);
            if (safe(r, c)) {
                pos[r] = c;
                place(r + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter N:");
        n = sc.nextInt();
        pos = new int[n];
        place(0);
        if (found == 0)
            System.out.println("no solutions");
        sc.close();
    }
}
