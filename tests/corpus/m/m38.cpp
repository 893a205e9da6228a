class Solution {
    vector<vector<string>> v;
public:
    bool check(vector<string>&s,int row,int col,int n)
    {
        for(int k=0;k<row;k++)
        {
            if(s[k][col]=='Q')return false;
        }
        int i=row,j=col;
        while(i>=0 and j>=0)
        {
            if(s[i][j]=='Q')return false;
            i--;j--;
        }
        while(i>=0 and j<n)
        {
            if(s[i][j]=='Q')return false;
            i--;j++;
        }
        return true;
    }
    void fun(vector<string>&s,int row,int n)
    {
        if(row==n)
        {
            v.push_back(s);
            return;
        }
        for(int col=0;col<n;col++)
        {
            if(check(s,row,col,n))
            {
                s[row][col]='Q';
                fun(s,row+1,n);
                s[row][col]='.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        v.clear();
        vector<string> s(n,string(n,'.'));
        fun(s,0,n);
        return v;
    }
};
