import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    public List<Integer> placeQueens(int n) {
        // These are the only sizes with no solution.
        if (n == 2 || n == 3) {
            return new ArrayList<>();
        }

        // The construction counts columns from one: the even ones first, then the odd ones.
        List<Integer> evens = everyOther(2, n);
        List<Integer> odds = everyOther(1, n);

        // For these two remainders, the plain order puts two queens on one diagonal.
        if (n % 6 == 2) {
            // The odd columns become 3, 1, 7, 9, ..., 5.
            Collections.swap(odds, 0, 1);
            Collections.rotate(odds.subList(2, odds.size()), -1);
        } else if (n % 6 == 3) {
            // The columns become 4, 6, ..., 2 and 5, 7, ..., 1, 3.
            Collections.rotate(evens, -1);
            Collections.rotate(odds, -2);
        }

        List<Integer> queens = new ArrayList<>();
        for (int col : evens) {
            queens.add(col - 1);
        }
        for (int col : odds) {
            queens.add(col - 1);
        }
        return queens;
    }

    private List<Integer> everyOther(int start, int n) {
        List<Integer> columns = new ArrayList<>();
        for (int col = start; col <= n; col += 2) {
            columns.add(col);
        }
        return columns;
    }
}
