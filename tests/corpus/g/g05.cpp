#include<iostream>
#include<vector>
#include<string>
using namespace std;

class Solution {
public:
    vector<vector<string>> result;
    void printB(vector<string>& b){
        for(auto s:b) cout<<s<<"\n";
        cout<<"====\n";
    }
    bool valid(vector<string>& b,int row,int col){
        int n=b.size();
        //upar
        for(int i=row-1;i>=0;i--)
            if(b[i][col]=='Q') return false;
        //left diag
        int r=row,c=col;
        while(r>=0 && c>=0){
            if(b[r][c]=='Q') return false;
            r--;
            c--;
        }
        //right diag
        while(r>=0 && c>=0 && c<n){
            if(b[r][c]=='Q') return false;
            r--;
            c++;
        }
        return true;
    }
    void nq(vector<string>& b,int row){
        if(row>=b.size()){
            result.push_back(b);
            //printB(b);
            return;
        }
        for(int col=0;col<b.size();col++){
            if(valid(b,row,col)){
                b[row][col]='Q';
                nq(b,row+1);
                b[row][col]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n,string(n,'.'));
        nq(b,0);
        return result;
    }
};
