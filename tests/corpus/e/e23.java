import java.util.*;

class Solution {
    List<Integer> takenCols = new ArrayList<>();
    List<Integer> takenSums = new ArrayList<>();
    List<Integer> takenDiffs = new ArrayList<>();
    List<List<String>> finalAns = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        backtrack(0, n);
        return finalAns;
    }

    public void backtrack(int i, int n) {
        if (i == n) {
            List<String> temp = new ArrayList<>();
            for (int q : takenCols) {
                String s = "";
                for (int t = 0; t < n; t++) s += (t == q) ? "Q" : ".";
                temp.add(s);
            }
            finalAns.add(temp);
            return;
        }
        for (int j = 0; j < n; j++) {
            if (takenCols.contains(j) || takenSums.contains(i + j) || takenDiffs.contains(i - j)) {
                continue;
            }
            // choose
            takenCols.add(j);
            takenSums.add(i + j);
            takenDiffs.add(i - j);
            // explore
            backtrack(i + 1, n);
            // un-choose
            takenCols.remove(j);
            takenSums.remove(takenSums.size() - 1);
            takenDiffs.remove(takenDiffs.size() - 1);
        }
    }
}
