class Solution {
public:
    vector<vector<string>> sab;
    vector<string> board;
    int sz;

    bool rakhSakte(int r,int c){
        // upar
        for(int i=r;i>=0;i--) if(board[i][c]=='Q') return false;
        // left upar
        for(int i=r,j=c;i>=0&&j>=0;i--,j--) if(board[i][j]=='Q') return false;
        // right upar
        for(int i=r,j=c;i>=0&&j<sz;i--,j++) if(board[i][j]=='Q') return false;
        return true;
    }
    void f(int r){
        if(r==sz){
            sab.push_back(board);
            return;
        }
        for(int c=0;c<sz;c++){
            if(rakhSakte(r,c)){
                board[r][c]='Q';
                f(r+1);
                board[r][c]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        sz=n;
        vector<string> board(n,string(n,'.'));
        f(0);
        return sab;
    }
};
