import java.util.Scanner;

// Program 11: N Queens (ADA lab)
class NQueens {
    int[] x;
    int n;
    int found = 0;

    NQueens(int n) {
        this.n = n;
        x = new int[n + 1];
    }

    boolean place(int k, int c) {
        for (int j = 1; j <= k - 1; j++)
            if (x[j] == c || Math.abs(x[j] - c) == Math.abs(j - k))
                return false;
        return true;
    }

    void write() {
        found++;
        System.out.println("Solution " + found);
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++)
                System.out.print(x[i] == j ? "Q " : "_ ");
            System.out.println();
        }
        System.out.println();
    }

    void queen(int k) {
        for (int c = 1; c <= n; c++) {
            if (place(k, c)) {
                x[k] = c;
                if (k == n)
                    write();
                else
                    queen(k + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter the number of queens");
        int n = sc.nextInt();
        NQueens ob = new NQueens(n);
        ob.queen(0);
        if (ob.found == 0)
            System.out.println("No solution possible");
        sc.close();
    }
}
