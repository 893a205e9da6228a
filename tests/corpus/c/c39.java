import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> sols = new ArrayList<>();
        Stack<Integer> s = new Stack<>();
        int next = 0;

        while (true) {
            while (next < n && conflicts(s, next)) next++;
            if (next < n) {
                s.push(next);
                next = 0;
                if (s.size() == n) {
                    sols.add(printSolution(s));
                    next = s.pop() + 1;
                }
            } else {
                if (s.isEmpty()) break;
                next = s.pop() + 1;
            }
        }
        return sols;
    }

@@ -24,7 +24,9 @@ class Solution {
    private static boolean conflicts(Stack<Integer> s, int p) {
        for (int i = 0; i < s.size(); i++) {
            int q = s.get(i);
            if (q == p || Math.abs(q - p) == s.size() - i) return true;
        }
        return false;
    }

    private static List<String> printSolution(Stack<Integer> s) {
        List<String> o = new ArrayList<>();
        for (int q : s) {
            String ln = "";
            for (int j = 0; j < s.size(); j++) ln += j == q ? "Q" : ".";
            o.add(ln);
        }
        return o;
    }
}
