class Solution {
    unordered_map<int,bool> rowUsed, lower, upper;
    vector<vector<string>> ans;

    void setFlags(int r,int c,bool val){
        rowUsed[r]=val;
        lower[r+c]=val;
        upper[r-c]=val;
    }
    void helper(vector<string> board,int c,int n){
        for(int r=0;r<n;r++){
            if(rowUsed[r] || lower[r+c] || upper[r-c]) continue;
            vector<string> nb=board;
            nb[r][c]='Q';
            if(c==n-1){
                ans.push_back(nb);
                continue;
            }
            setFlags(r,c,true);
            helper(nb,c+1,n);
            setFlags(r,c,false);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        ans.clear();
        helper(vector<string>(n,string(n,'.')),0,n);
        return ans;
    }
};
