import java.io.*;

public class Main {
    static boolean[][] libero;
    static int dim;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        dim = Integer.parseInt(in.readLine().trim());
        libero = new boolean[dim][dim];
        for (boolean[] riga : libero) java.util.Arrays.fill(riga, true);
        regine(0);
    }

    static void regine(int r) {
        if (r == dim) { stampa(); return; }
        for (int c = 0; c < dim; c++) {
            if (controlla(r, c)) {
                libero[r][c] = false;
                regine(r + 1);
                libero[r][c] = true;
            }
        }
    }

    static boolean controlla(int r, int c) {
        boolean ok = true;
        for (int i = 0; i < r; i++)
            for (int j = 0; j < dim; j++)
                if (!libero[i][j] && (j == c || Math.abs(j - c) == r - i)) ok = false;
        return ok;
    }

    // stampa la scacchiera
    static void stampa() {
        for (int i = 0; i < dim; i++) {
            for (int j = 0; j < dim; j++) {
                if (libero[i][j] == true)
                    System.out.print("Q ");
                else
                    System.out.print(". ");
            }
            System.out.println();
        }
        System.out.println();
    }
}
