class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] grid = new char[n][n];
        for(int i=0;i<n;i++)
            for(int j=0;j<n;j++)
                grid[i][j]='.';
        List<List<String>> out = new ArrayList<>();
        solve(0,grid,out);
        return out;
    }

    public void solve(int col,char[][] grid,List<List<String>> out){
        if(col==grid.length){
            List<String> t = new ArrayList<>();
            for(char[] r:grid) t.add(new String(r));
            out.add(t);
            return;
        }
        for(int row=0;row<grid.length;row++){
            if(canPut(grid,row,col)){
                grid[row][col]='Q';
                solve(col+1,grid,out);
                grid[row][col]='.';
            }
        }
    }

    public boolean canPut(char[][] grid,int row,int col){
        for(int c=0;c<col;c++)
            if(grid[row][c]=='Q') return false;

        int r=row,c=col;
        while(r>=0 || c>=0){
            if(grid[r][c]=='Q') return false;
            r--;c--;
        }

        r=row;c=col;
        while(r<grid.length && c>=0){
            if(grid[r][c]=='Q') return false;
            r++;c--;
        }
        return true;
    }
}
