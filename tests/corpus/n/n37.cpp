class Solution {
private:
    void addSolution(vector<vector<int>> &board, vector<vector<string>> &ans, int n) {
        vector<string> temp;
        for(int i = 0; i < n; i++) {
            string line;
            for(int j = 0; j < n; j++) {
                line.push_back(board[i][j] ? 'Q' : '.');
            }
            temp.push_back(line);
        }
        ans.push_back(temp);
    }

    bool safeHai(int row, int col, vector<vector<int>> &board, int n) {
        // straight line
        for(int k = 0; k < n; k++) {
            if(board[k][col] == 1)
                return false;
        }

        int x = row, y = col;
        while(x >= 0 && y >= 0) {
            if(board[x--][y--] == 1)
                return false;
        }

        x = row, y = col;
        while(x < n && y >= 0) {
            if(board[x++][y--] == 1)
                return false;
        }
        return true;
    }

    void solve(int col, vector<vector<string>> &ans, vector<vector<int>> &board, int n) {
        if(col == n) {
            addSolution(board, ans, n);
            return;
        }
        for(int row = 0; row < n; row++) {
            if(safeHai(row, col, board, n)) {
                board[row][col] = 1;
                solve(col + 1, ans, board, n);
                board[row][col] = 0;
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<int>> board(n, vector<int>(n, 0));
        vector<vector<string>> ans;
        solve(0, ans, board, n);
        return ans;
    }
};
