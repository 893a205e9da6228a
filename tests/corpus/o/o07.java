import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner tastatur = new Scanner(System.in);
        int n = tastatur.nextInt();
        Damen d = new Damen();
        d.setze(0, n);
        System.out.println("Fertig.");
    }
}

class Damen {
    static final int MAX = 20;
    private int[] spalte;

    public void Damen() {
        spalte = new int[MAX];
    }

    boolean bedroht(int z) {
        for (int i = 0; i < z; i++) {
            if (spalte[i] == spalte[z]) return true;
            if (Math.abs(spalte[i] - spalte[z]) == z - i) return true;
        }
        return false;
    }

    void setze(int z, int n) {
        if (z == n) {
            ausgabe(n);
        } else {
            for (int s = 0; s < n; s++) {
                spalte[z] = s;
                if (!bedroht(z)) setze(z + 1, n);
            }
        }
    }

    // Brett ausgeben
    void ausgabe(int n) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                System.out.print(spalte[i] == j ? "Q " : ". ");
            System.out.println();
        }
        System.out.println();
    }
}
