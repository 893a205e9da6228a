class Solution {
public:
    unordered_map<int,bool> rowCheck;
    unordered_map<int,bool> upperLeft;
    unordered_map<int,bool> bottomLeft;

    bool isSafe(int row, int col) {
        if(rowCheck[row] == true)
            return false;
        if(upperLeft[col-row] == true)
            return false;
        if(bottomLeft[row+col] == true)
            return false;
        return true;
    }

    void storeSolution(vector<vector<char>> &board, int n, vector<vector<string>> &ans) {
        vector<string> temp;
        for(int i=0; i<n; i++) {
            string output = "";
            for(int j=0; j<n; j++)
                output.push_back(board[i][j]);
            temp.push_back(output);
        }
        ans.push_back(temp);
    }

    void solve(vector<vector<char>> &board, int col, int n, vector<vector<string>> &ans) {
        //base case
        if(col >= n) {
            storeSolution(board, n, ans);
            return;
        }

        for(int row=0; row<n; row++) {
            if(issafe(row, col)) {
                board[row][col] = 'Q';
                rowCheck[row] = upperLeft[col-row] = bottomLeft[row+col] = true;
                solve(board, col+1, n, ans);
                //backtrack
                board[row][col] = '.';
                rowCheck[row] = upperLeft[col-row] = bottomLeft[row+col] = false;
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<char>> board(n, vector<char>(n, '.'));
        vector<vector<string>> ans;
        solve(board, 0, n, ans);
        return ans;
    }
};
