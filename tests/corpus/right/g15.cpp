#include<bits/stdc++.h>
using namespace std;

class Solution {
private:
    void f(int col,vector<string>&board,vector<vector<string>>&ans,vector<int>&left,vector<int>&ud,vector<int>&ld,int n){
        if(col==n){
            ans.push_back(board);
            return;
        }
        for(int row=0;row<n;row++){
            if(left[row]==0 && ld[row+col]==0 && ud[n-1+col-row]==0){
                board[row][col]='Q';
                left[row]=1;
                ld[row+col]=1;
                ud[n-1+col-row]=1;
                f(col+1,board,ans,left,ud,ld,n);
                board[row][col]='.';
                left[row]=0;
                ld[row+col]=0;
                ud[n-1+col-row]=0;
            }
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> board(n);
        string s(n,'.');
        for(int i=0;i<n;i++) board[i]=s;
        vector<int> left(n,0),ud(2*n-1,0),ld(2*n-1,0);
        f(0,board,ans,left,ud,ld,n);
        return ans;
    }
};
// TC - O(N!)
