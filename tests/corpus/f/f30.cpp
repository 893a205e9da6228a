class Solution {
public:
    void f(int i,int n,vector<string>&temp,vector<vector<string>> res,vector<int>&c,vector<int>&d1,vector<int>&d2){
        if(i==n){
            res.push_back(temp);
            return;
        }
        for(int j=0;j<n;j++){
            if(c[j]==0 and d1[i+j]==0 and d2[n-1+j-i]==0){
                //do
                temp[i][j]='Q';
                c[j]=1;
                d1[i+j]=1;
                d2[n-1+j-i]=1;
                f(i+1,n,temp,res,c,d1,d2);
                //undo
                temp[i][j]='.';
                c[j]=0;
                d1[i+j]=0;
                d2[n-1+i-j]=0;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<string> temp(n,string(n,'.'));
        vector<int> c(n,0),d1(2*n-1,0),d2(2*n-1,0);
        f(0,n,temp,res,c,d1,d2);
        return res;
    }
};
