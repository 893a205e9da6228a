import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> allBoards = new ArrayList<>();
        char[][] board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        helper(board, allBoards, 0);
        return allBoards;
    }

    public void helper(char[][] board, List<List<String>> allBoards, int row) {
        if (row == board.length) {
            saveBoard(board, allBoards);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (isSafe(row, col, board)) {
                board[row][col] = 'Q';
                helper(board, allBoards, row + 1);
                board[row][col] = '.';
            }
        }
    }

    public boolean isSafe(int row, int col, char[][] board) {
        // vertical up
        for (int r = row - 1; r >= 0; r--) {
            if (board[r][col] == 'Q') return false;
        }
        // upper left
        for (int r = row - 1, c = col - 1; r >= 0 && c >= 0; r--, c--) {
            if (board[r][c] == 'Q') return false;
        }
        // upper right
        for (int r = row - 1, c = col + 1; r >= 0 && c <= board.length; r--, c++) {
            if (board[r][c] == 'Q') return false;
        }
        return true;
    }

    public void saveBoard(char[][] board, List<List<String>> allBoards) {
        List<String> newBoard = new ArrayList<>();
        for (int i = 0; i < board.length; i++) {
            newBoard.add(new String(board[i]));
        }
        allBoards.add(newBoard);
    }
}
