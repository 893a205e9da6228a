import java.util.*;

public class Solution {

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> allBoards = new ArrayList<ArrayList<String>>();
        if (n <= 0) {
            return allBoards;
        }
        search(new int[n], 0, allBoards);
        return allBoards;
    }

    /**
     * @param where column of the queen in each row
     * @param level current row
     */
    private void search(int[] where, int level, List<List<String>> allBoards) {
        if (level == where.length) {
            ArrayList<String> board = new ArrayList<String>();
            for (int w : where) {
                StringBuffer sb = new StringBuffer();
                for (int k = 0; k < where.length; k++) sb.append(k == w ? 'Q' : '.');
                board.add(sb.toString());
            }
            allBoards.add(board);
            return;
        }
        next:
        for (int i = 0; i < where.length; i++) {
            for (int p = 0; p < level; p++) {
                if (where[p] == i || Math.abs(where[p] - i) == level - p) continue next;
            }
            where[level] = i;
            search(where, level + 1, allBoards);
        }
    }
}
