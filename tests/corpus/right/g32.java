import java.io.*;
import java.util.*;

class Main {
    static boolean conflicts(Stack<Integer> s, int col) {
        for (int r = 0; r < s.size(); r++) {
            int diff = Math.abs(s.get(r) - col);
            if (diff == 0 || diff == s.size() - r) return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());

        Stack<Integer> s = new Stack<>();
        int col = 0;
        while (s.size() < n) {
            if (col == n) {
                if (s.isEmpty()) {
                    System.out.println("Not possible");
                    return;
                }
                col = s.pop() + 1;
            } else if (conflicts(s, col)) {
                col++;
            } else {
                s.push(col);
                col = 0;
            }
        }

        StringBuilder out = new StringBuilder();
        for (int q : s) {
            for (int j = 0; j < n; j++) out.append(j == q ? "1 " : "0 ");
            out.append('\n');
        }
        System.out.print(out);
    }
}
