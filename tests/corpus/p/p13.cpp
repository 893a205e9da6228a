#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define vs vector<string>

class Solution {
public:
    vector<vs> ans;
    bool canPut(vs &grid,int x,int y,int n){
        for(int k=0;k<x;k++){
            if(grid[k][y]=='Q')return false;
        }
        int i=x,j=y;
        while(i>=0 and j>=0){
            if(grid[i][j]=='Q')return false;
            i--;j--;
        }
        i=x,j=y;
        while(i>=0 and j<n){
            if(grid[i][y]=='Q')return false;
            i--;j++;
        }
        return true;
    }
    void rec(vs &grid,int x,int n){
        if(x==n){
            ans.pb(grid);
            return;
        }
        for(int y=0;y<n;y++){
            if(canPut(grid,x,y,n)){
                grid[x][y]='Q';
                rec(grid,x+1,n);
                grid[x][y]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vs grid(n,string(n,'.'));
        rec(grid,0,n);
        // cout<<ans.size()<<endl;
        return ans;
    }
};
