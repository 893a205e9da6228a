import java.util.*;

class Solution {
    List<List<String>> total;

    public List<List<String>> solveNQueens(int n) {
        total = new ArrayList<>();
        ways(n, "");
        return total;
    }

    // path holds one letter for each row, 'a' is column 0
    static void ways(int n, String path) {
        if (path.length() == n) {
            List<String> b = new List<>();
            for (char ch : path.toCharArray()) {
                int k = ch - 'a';
                b.add(".".repeat(k) + "Q" + ".".repeat(n - k - 1));
            }
            total.add(b);
            return;
        }
        for (char ch = 'a'; ch < 'a' + n; ch++) {
            if (works(path, ch)) ways(n, path + ch);
        }
    }

    static boolean works(String path, char ch) {
        for (int i = 0; i < path.length(); i++) {
            int gap = Math.abs(path.charAt(i) - ch);
            if (gap == 0 || gap == path.length() - i) return false;
        }
        return true;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solveNQueens(5));
    }
}
