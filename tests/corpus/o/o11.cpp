class Solution {
public:
    vector<vector<string>> ans;
    int a[10][10];

    void show(int n){
        for(int i=0;i<n;i++){ for(int j=0;j<n;j++) cout<<a[i][j]<<" "; cout<<endl; }
    }
    void store(int n){
        vector<string> v;
        string s="";
        for(int i=0;i<n;i++){
            for(int j=0;j<n;j++){
                if(a[i][j]==1) s+='Q';
                else s+='.';
            }
            v.push_back(s);
        }
        ans.push_back(v);
    }
    bool check(int r,int c,int n){
        for(int k=1;k<=c;k++){
            if(a[r][c-k]) return 0;
            if(r-k>=0 and a[r-k][c-k]) return 0;
            if(r+k<n and a[r+k][c-k]) return 0;
        }
        return 1;
    }
    void rec(int c,int n){
        if(c==n){
            // show(n);
            store(n);
            return;
        }
        for(int r=0;r<n;r++){
            if(check(r,c,n)){
                a[r][c]=1;
                rec(c+1,n);
                a[r][c]=0;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        memset(a,0,sizeof(a));
        rec(0,n);
        return ans;
    }
};
