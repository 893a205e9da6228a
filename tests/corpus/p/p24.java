class Solution {
    List<List<String>> ans = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        char[][] mat = new char[n][n];
        for(int i=0;i<n;i++)
            for(int j=0;j<n;j++)
                mat[i][j] = '.';
        solve(0, mat, new int[n], new int[2*n-1], new int[2*n-1]);
        return ans;
    }

    List<String> construct(char[][] mat){
        List<String> l = new LinkedList<>();
        for(int i=0;i<mat.length;i++){
            String s = mat[i].toString();
            l.add(s);
        }
        return l;
    }

    void solve(int col, char[][] mat, int[] left, int[] low, int[] up){
        int n = mat.length;
        if(col==n){
            ans.add(construct(mat));
            return;
        }
        for(int row=0;row<n;row++){
            if(left[row]==0 && low[row+col]==0 && up[n-1+col-row]==0){
                mat[row][col]='Q';
                left[row]=1; low[row+col]=1; up[n-1+col-row]=1;
                solve(col+1, mat, left, low, up);
                mat[row][col]='.';
                left[row]=0; low[row+col]=0; up[n-1+col-row]=0;
            }
        }
    }
}
