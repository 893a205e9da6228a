import java.util.Scanner;
import java.util.Stack;

public class Main {

    static class Queen {
        int x, y;

        Queen(int x, int y) {
            this.x = x;
            this.y = y;
        }

        boolean threatens(Queen o) {
            if (x == o.x || y == o.y) return true;
            int slope = (o.y - y) / (o.x - x);
            return slope == 1 || slope == -1;
        }
    }

    static int countFrom(int x, int n, Stack<Queen> placed) {
        if (x > n) return 1;
        int sum = 0;
        for (int y = 1; y <= n; y++) {
            Queen q = new Queen(x, y);
            if (placed.stream().noneMatch(p -> p.threatens(q))) {
                placed.push(q);
                sum += countFrom(x + 1, n, placed);
                placed.pop();
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        System.out.println(countFrom(1, n, new Stack<>()));
    }
}
