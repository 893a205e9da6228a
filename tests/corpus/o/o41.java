import java.util.*;
class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> ans=new ArrayList<>();
        char board[][]=new char[n][n];
        nQueen(board,0,ans,new int[n],new int[2*n-1],new int[2*n-1]);
        return ans;
    }
    public void nQueen(char board[][],int row,List<List<String>> ans,int[] up,int[] ld,int[] rd){
        int n=board.length;
        //base case
        if(row==n){
            ans.add(construct(board));
            return;
        }
        //kaam
        for(int j=0;j<n;j++){
            if(up[j]==0 && ld[row+j]==0 && rd[n-1+j-row]==0){
                board[row][j]='Q';
                up[j]=1; ld[row+j]=1; rd[n-1+j-row]=1;
                nQueen(board,row+1,ans,up,ld,rd);
                board[row][j]='.';
                up[j]=0; ld[row+j]=0; rd[n-1+j-row]=0;
            }
        }
    }
    public List<String> construct(char board[][]){
        List<String> l=new ArrayList<>();
        for(int i=0;i<board.length;i++) l.add(new String(board[i]));
        return l;
    }
}
