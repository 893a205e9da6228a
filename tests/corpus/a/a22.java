import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> allBoards = new ArrayList<>();
        char[][] board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        nQueen(board, 0, allBoards);
        return allBoards;
    }

    public void nQueen(char[][] board, int row, List<List<String>> allBoards){
        //base
        if(row == board.length){
            List<String> one = new ArrayList<>();
            for (char[] r : board) one.add(new String(r));
            allBoards.add(one);
            return;
        }
        //kaam
        for(int j=0; j<board.length; j++){
            if(isSafe(board,row,j)){
                board[row][j] = 'Q';
                nQueen(board,row+1,allBoards);
                board[row][j] = '.';
            }
        }
    }

    public boolean isSafe(char[][] board, int row, int col){
        //vertical up
        for(int i=row-1; i>=0; i--){
            if(board[i][col]=='Q') return false;
        }
        //diag left up
        for(int i=row-1, j=col-1; i>=0 && j>=0; i--, j--){
            if(board[i][col]=='Q') return false;
        }
        //diag right up
        for(int i=row-1, j=col+1; i>=0 && j<board.length; i--, j++){
            if(board[i][j]=='Q') return false;
        }
        return true;
    }
}
