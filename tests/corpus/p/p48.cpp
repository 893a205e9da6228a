// Optimised using hashing
// TC: O(N! * N)  SC: O(N)
#include <bits/stdc++.h>
using namespace std;

class Solution
{
public:
    void f(int col, int n, vector<string> &board, vector<vector<string>> &ans,
           vector<int> &leftRow, vector<int> &lowerDiag, vector<int> &upperDiag)
    {
        if (col == n)
        {
            ans.push_back(board);
            return;
        }
        for (int row = 0; row < n; row++)
        {
            if (leftRow[row] == 0 && lowerDiag[row + col] == 0 && upperDiag[n - 1 + col - row] == 0)
            {
                board[row][col] = 'Q';
                leftRow[row] = 1;
                lowerDiag[row + col] = 1;
                upperDiag[n - 1 + col - row] = 1;
                f(col + 1, n, board, ans, leftRow, lowerDiag, upperDiag);
                board[row][col] = '.';
                leftRow[row] = 0;
                lowerDiag[row + col] = 0;
                upperDiag[n - 1 + col - row] = 1;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<string>> ans;
        vector<string> board(n);
        string s(n, '.');
        for (int i = 0; i < n; i++)
            board[i] = s;
        vector<int> leftRow(n, 0), lowerDiag(2 * n - 1, 0), upperDiag(2 * n - 1, 0);
        f(0, n, board, ans, leftRow, lowerDiag, upperDiag);
        return ans;
    }
};
