import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> finalAns = new ArrayList<>();
        recur(0, n, new int[n], new HashSet<>(), new HashSet<>(), new HashSet<>(), finalAns);
        return finalAns;
    }

    void recur(int r, int n, int[] where, Set<Integer> vert, Set<Integer> diag, Set<Integer> anti, List<List<String>> finalAns) {
        if (r == n) {
            // System.out.println("found " + Arrays.toString(where));
            finalAns.add(convert(where));
            return;
        }
        for (int c = 0; c < n; c++) {
            if (vert.contains(c) || diag.contains(r - c) || anti.contains(r + c)) continue;
            where[r] = c;
            vert.add(c);
            diag.add(r - c);
            anti.add(r + c);
            recur(r + 1, n, where, vert, diag, anti, finalAns);
            vert.remove(c);
            diag.remove(r - c);
            anti.remove(r + c);
        }
    }

    List<String> convert(int[] where) {
        List<String> rows = new ArrayList<>();
        // TODO
        return rows;
    }
}
