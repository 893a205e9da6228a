class Solution {
public:
    bool isSafe(vector<string> &mat,int row,int col,int n){
        int x=row,y=col;
        while(y>=0){
            if(mat[x][y]=='Q') return false;
            y--;
        }
        x=row;y=col;
        while(x>=0 && y>=0){
            if(mat[x][y]=='Q') return false;
            x--;y--;
        }
        x=row;y=col;
        while(x<n && y>=0){
            if(mat[x][y]=="Q") return false;
            x++;y--;
        }
        return true;
    }
    void solve(int col,vector<string> &mat,vector<vector<string>> &ans,int n){
        if(col==n){ans.push_back(mat);return;}
        for(int row=0;row<n;row++){
            if(isSafe(mat,row,col,n)){
                mat[row][col]='Q';
                solve(col+1,mat,ans,n);
                mat[row][col]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> mat(n,string(n,'.'));
        solve(0,mat,ans,n);
        return ans;
    }
};
// TC -> O(N! * N)
