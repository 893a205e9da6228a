import java.io.*;

public class Main {
    static int N;
    static int[] x; // x[k] = column of queen k, counting from 1

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        x = new int[N + 1];
        queens(1);
    }

    static boolean allowed(int k, int col) {
        for (int prev = 1; prev < k; prev++) {
            if (x[prev] == col)
                return false;
            if (col - x[prev] == k - prev)
                return false;
        }
        return true;
    }

    static void queens(int k) {
        for (int col = 1; col < N; col++) {
            if (allowed(k, col)) {
                x[k] = col;
                if (k == N)
                    display();
                else
                    queens(k + 1);
            }
        }
    }

    static void display() {
        for (int a = 1; a <= N; a++) {
            for (int b = 1; b <= N; b++)
                System.out.print(x[a] == b ? "Q" : ".");
            System.out.println();
        }
        System.out.println();
    }
}
