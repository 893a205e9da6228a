#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    unordered_map<int,bool> rowCheck;
    unordered_map<int,bool> diagCheck;

    void store(vector<vector<char>> &board, vector<vector<string>> &ans, int n)
    {
        vector<string> temp;
        string output(n, '.');
        for(int i=0;i<n;i++)
        {
            for(int j=0;j<n;j++)
            {
                if(board[i][j]=='Q')
                    output[j]='Q';
            }
            temp.push_back(output);
        }
        ans.push_back(temp);
    }

    void solve(vector<vector<char>> &board, int col, int n, vector<vector<string>> &ans)
    {
        // base case
        if(col>=n)
        {
            store(board,ans,n);
            return;
        }
        // 1 case solve karo baaki recursion
        for(int row=0;row<n;row++)
        {
            if(rowCheck[row] || diagCheck[row+col] || diagCheck[n-1+col-row])
                continue;
            board[row][col]='Q';
            rowCheck[row]=true;
            diagCheck[row+col]=diagCheck[n-1+col-row]=true;
            solve(board,col+1,n,ans);
            board[row][col]='-';
            rowCheck[row]=false;
            diagCheck[row+col]=diagCheck[n-1+col-row]=false;
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<char>> board(n,vector<char>(n,'-'));
        vector<vector<string>> ans;
        solve(board,0,n,ans);
        return ans;
    }
};
