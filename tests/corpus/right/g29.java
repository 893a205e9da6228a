import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        boolean[][] board = new boolean[n][n];
        return queens(board, 0);
    }

    static List<List<String>> queens(boolean[][] board, int row){
        List<List<String>> list = new ArrayList<>();
        if(row == board.length){
            List<String> one = new ArrayList<>();
            for(boolean[] r : board){
                String s = "";
                for(boolean b : r){
                    if(b) s += "Q";
                    else s += ".";
                }
                one.add(s);
            }
            list.add(one);
            return list;
        }
        // placing the queen and checking for every col
        for(int col = 0; col < board.length; col++){
            if(isSafe(board, row, col)){
                board[row][col] = true;
                list.addAll(queens(board, row + 1));
                board[row][col] = false;
            }
        }
        return list;
    }

    static boolean isSafe(boolean[][] board, int row, int col){
        for(int i = 0; i < row; i++){
            if(board[i][col]) return false;
        }
        for(int i = 1; i <= Math.min(row, col); i++){
            if(board[row - i][col - i]) return false;
        }
        for(int i = 1; i <= Math.min(row, board.length - col - 1); i++){
            if(board[row - i][col + i]) return false;
        }
        return true;
    }
}
