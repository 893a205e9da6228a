class Solution {
public:
    vector<vector<string>> result;
    unordered_set<int> cols, diag, antiDiag;

    // bool isValid(vector<string>& board, int row, int col) {
    //     for(int i = row; i >= 0; i--)
    //         if(board[i][col] == 'Q') return false;
    //     return true;
    // }

    void solve(vector<string>& board, int row) {
        int n = board.size();
        if(row >= n) {
            result.push_back(board);
            return;
        }

        for(int col = 0; col < n; col++) {
            int d = row + col;
            int a = row - col;
            if(cols.count(col) || diag.count(d) || antiDiag.count(a))
                continue;

            cols.insert(col);
            diag.insert(d);
            antiDiag.insert(a);
            board[row][col] = 'Q';

            solve(board, row+1);

            cols.erase(col);
            diag.erase(d);
            antiDiag.erase(a);
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        solve(board, 0);
        return result;
    }
};
