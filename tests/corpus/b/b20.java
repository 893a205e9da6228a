import java.util.*;

/**
 * @Description: leetcode 51
 * @Date: 2021/4/17 20:31
 */
class Solution {
    List<List<String>> res = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] chessboard = new char[n][n];
        for (char[] c : chessboard) {
            Arrays.fill(c, '.');
        }
        backTrack(n, n - 1, chessboard);
        return res;
    }

    // bottom row first
    public void backTrack(int n, int row, char[][] chessboard) {
        if (row < 0) {
            res.add(array2List(chessboard));
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (isValid(row, col, n, chessboard)) {
                chessboard[row][col] = 'Q';
                backTrack(n, row - 1, chessboard);
                chessboard[row][col] = '.';
            }
        }
    }

    public List<String> array2List(char[][] chessboard) {
        List<String> list = new ArrayList<>();
        for (char[] c : chessboard) list.add(String.copyValueOf(c));
        return list;
    }

    public boolean isVaild(int row, int col, int n, char[][] chessboard) {
        for (int i = row + 1, k = 1; i < n; i++, k++) {
            if (chessboard[i][col] == 'Q') return false;
            if (col - k >= 0 && chessboard[i][col - k] == 'Q') return false;
            if (col + k < n && chessboard[i][col + k] == 'Q') return false;
        }
        return true;
    }
}
