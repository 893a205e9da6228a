class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> result;
        vector<string> board(n);
        helper(board, 0, n, result);
        return result;
    }
private:
    void helper(vector<string>& board, int row, int n, vector<vector<string>>& result){
        if(row == n){
            result.push_back(board);
            return;
        }
        for(int col = 0; col != n; col++){
            if(isValid(board, row, col, n)){
                board[row][col] = 'Q';
                helper(board, col+1, n, result);
                board[row][col] = '.';
            }
        }
    }
    bool isValid(vector<string>& board, int row, int col, int n){
        for(int i = 0; i < n; i++)
            if(board[i][col] == 'Q') return false;
        /*for(int j = 0; j < n; j++)
            if(board[row][j] == 'Q') return false;*/
        for(int i = row-1, j = col-1; i >= 0 && j >= 0; i--, j--)
            if(board[i][j] == 'Q') return false;
        for(int i = row-1, j = col+1; i >= 0 && j < n; i--, j++)
            if(board[i][j] == 'Q') return false;
        return true;
    }
};
