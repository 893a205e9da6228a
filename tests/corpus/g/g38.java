import java.util.ArrayList;
import java.util.List;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> results = new ArrayList<>();
        if (n <= 0) {
            return results;
        }
        search(results, new ArrayList<Integer>(), n);
        return results;
    }

    private void search(List<List<String>> results, List<Integer> picked, int n) {
        if (picked.size() == n) {
            results.add(drawChessboard(picked));
            return;
        }
        for (int c = 0; c < n; c++) {
            if (!isValid(picked, c)) {
                continue;
            }
            picked.add(c);
            search(results, picked, n);
            picked.remove(c);
        }
    }

    private boolean isValid(List<Integer> picked, int c) {
        int r = picked.size();
        for (int i = 0; i < r; i++) {
            int other = picked.get(i);
            if (other == c || Math.abs(other - c) == r - i) {
                return false;
            }
        }
        return true;
    }

    private List<String> drawChessboard(List<Integer> picked) {
        List<String> board = new ArrayList<>();
        for (int p : picked) {
            StringBuilder sb = new StringBuilder();
            for (int j = 0; j < picked.size(); j++) {
                sb.append(j == p ? 'Q' : '.');
            }
            board.add(sb.toString());
        }
        return board;
    }
}
