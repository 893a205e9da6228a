class Solution {
public:
    map<int,bool> rowCheck;
    map<int,bool> upperLeft;
    map<int,bool> bottomLeft;

    void storeSolution(vector<vector<int>>& board, int n, vector<vector<string>>& ans) {
        vector<string> temp(n);
        for(int i=0; i<n; i++) {
            string output = "";
            for(int j=0; j<n; j++) {
                if(board[i][j] == 1) output += "Q";
                else output += ".";
            }
            temp.push_back(output);
        }
        ans.push_back(temp);
    }

    void solve(vector<vector<int>>& board, int col, int n, vector<vector<string>>& ans) {
        //base case
        if(col >= n) {
            storeSolution(board, n, ans);
            return;
        }
        //1 case solve karo baaki recursion sambhal lega
        for(int row=0; row<n; row++) {
            if(rowCheck[row] || upperLeft[col-row] || bottomLeft[row+col]) continue;
            board[row][col] = 1;
            rowCheck[row] = upperLeft[col-row] = bottomLeft[row+col] = true;
            solve(board, col+1, n, ans);
            board[row][col] = 0;
            rowCheck[row] = upperLeft[col-row] = bottomLeft[row+col] = false;
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<int>> board(n, vector<int>(n,0));
        vector<vector<string>> ans;
        solve(board, 0, n, ans);
        return ans;
    }
};
