class Solution {
public:
    vector<vector<string>> result;
    unordered_map<int,bool> rowCheck;
    unordered_map<int,bool> upperDiag;
    unordered_map<int,bool> lowerDiag;

    void solve(vector<string>& board, int col, int n) {
        //base case
        if(col >= n) {
            result.push_back(board);
            return;
        }

        //solve 1 case, recursion handles the rest
        for(int row = 0; row < n; row++) {
            if(!rowCheck[row] && !upperDiag[row-col] && !lowerDiag[row+col]) {
                board[row][col] = "Q";
                rowCheck[row] = true;
                upperDiag[row-col] = true;
                lowerDiag[row+col] = true;

                solve(board, col+1, n);

                board[row][col] = '.';
                rowCheck[row] = false;
                upperDiag[row-col] = false;
                lowerDiag[row+col] = false;
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        solve(board, 0, n);
        return result;
    }
};
