class Solution {
public:
    unordered_map<int,bool> rowCheck;
    unordered_map<int,bool> upperLeftCheck;
    unordered_map<int,bool> bottomLeftCheck;

    void store(vector<vector<char>>& board, int n, vector<vector<string>>& ans) {
        vector<string> one;
        for(int i = 0; i < n; i++) {
            one.push_back(string(board[i].begin(), board[i].end()));
        }
        ans.push_back(one);
    }

    bool isSafe(int row, int col, int n) {
        if(rowCheck[row] == true)
            return false;
        if(upperLeftCheck[n-1+row-col] == true)
            return false;
        if(bottomLeftCheck[row+col] == true)
            return false;
        return true;
    }

    void solve(vector<vector<char>>& board, int col, int n, vector<vector<string>>& ans) {
        if(col >= n) {
            store(board, n, ans);
            return;
        }
        for(int row = 0; row < n; row++) {
            if(isSafe(row, col, n)) {
                board[row][col] = 'Q';
                rowCheck[row] = true;
                upperLeftCheck[n-1+col-row] = true;
                bottomLeftCheck[row+col] = true;

                solve(board, col+1, n, ans);

                //backtracking
                board[row][col] = '.';
                rowCheck[row] = false;
                upperLeftCheck[n-1+col-row] = false;
                bottomLeftCheck[row+col] = false;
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
