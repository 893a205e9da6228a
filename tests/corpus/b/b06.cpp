#include <iostream>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> result;

    bool canPlace(vector<vector<char>> &grid, int row, int col){
        int n = grid.size();
        for(int i = row-1; i >= 0; i--)
            if(grid[i][col] == 'Q') return false;

        for(int i = row-1, j = col-1; i >= 0 and j >= 0; i--, j--)
            if(grid[i][j] == 'Q') return false;

        for(int i = row-1, j = col+1; i >= 0, j < n; i--, j++)
            if(grid[i][j] == 'Q') return false;

        return true;
    }

    void nqueen(vector<vector<char>> &grid, int currRow){
        int n = grid.size();
        if(currRow == n){
            vector<string> res;
            for(auto &r : grid) res.push_back(string(r.begin(), r.end()));
            result.push_back(res);
            return;
        }
        for(int col = 0; col < n; col++){
            if(canPlace(grid, currRow, col)){
                grid[currRow][col] = 'Q';
                nqueen(grid, currRow+1);
                grid[currRow][col] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<char>> grid(n, vector<char>(n, '.'));
        nqueen(grid, 0);
        return result;
    }
};
