class Solution {
public:
    vector<vector<string>> v;

    bool issafe(int row, int col, vector<string> &brd, int n){
        int x = row;
        int y = col;
        // left side
        for(int k = 0; k < col; k++){
            if(brd[row][k] == 'Q') return false;
        }
        // upper left
        while(x >= 0 && y >= 0){
            if(brd[x][y] == 'Q') return false;
            x--; y--;
        }
        // lower left
        while(x >= 0 && x < n && y >= 0){
            if(brd[x][y] == 'Q') return false;
            x++; y--;
        }
        return true;
    }

    void solve(int col, vector<string> &brd, int n){
        if(col == n){
            v.push_back(brd);
            return;
        }
        for(int row = 0; row < n; row++){
            if(issafe(row, col, brd, n)){
                brd[row][col] = 'Q';
                solve(col + 1, brd, n);
                brd[row][col] == '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        string s(n, '.');
        vector<string> brd(n, s);
        solve(0, brd, n);
        return v;
    }
};
