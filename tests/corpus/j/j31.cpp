class Solution {
public:
    bool valid(vector<string>& mat, int row, int col, int n){
        // column
        for(int i = row; i >= 0; i--){
            if(mat[i][col] == 'Q') return false;
        }
        // left diagonal
        for(int i = row, j = col; i >= 0 && j >= 0; i--, j--){
            if(mat[i][j] == 'Q') return false;
        }
        // right diagonal
        for(int i = row, j = col; i >= 0 && j < n; i--, j++){
            if(mat[i][j] == 'Q') return false;
        }
        return true;
    }
    void helper(vector<vector<string>>& all, vector<string>& mat, int row, int n){
        if(row == n){
            all.push_back(mat);
            return;
        }
        for(int col = 0; col < n; col++){
            if(valid(mat, row, col, n)){
                mat[row][col] = 'Q';
                helper(all, mat, row + 1, n);
                mat[row][col] == '.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> all;
        vector<string> mat(n, string(n, '.'));
        helper(all, mat, 0, n);
        return all;
    }
};
