#include <vector>
#include <string>
#include <iostream>
using namespace std;

class Solution {
public:
    vector<vector<string>> ret;
    bool is_valid(vector<string> &b, int r, int c){
        int n = b.size();
        //vertical
        for(int i=0;i<r;i++)
            if(b[i][c]=='Q') return false;
        //diag 1
        for(int i=r,j=c; i>=0 && j>=0; i--,j--)
            if(b[i][j]=='Q') return false;
        //diag 2
        for(int i=r,j=c; i<n && j>=0; i++,j--)
            if(b[i][j]=='Q') return false;
        return true;
    }
    void dfs(vector<string> &b, int r){
        if(r==b.size()){
            ret.push_back(b);
            return;
        }
        for(int c=0;c<b.size();c++){
            if(is_valid(b,r,c)){
                // cout<<r<<" "<<c<<endl;
                b[r][c]='Q';
                dfs(b,r+1);
                b[r][c]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        if(n<=0) return {{}};
        vector<string> b(n,string(n,'.'));
        dfs(b,0);
        return ret;
    }
};
