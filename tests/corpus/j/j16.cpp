class Solution {
    vector<vector<string>> result;

    bool check(vector<string>& b, int r, int c)
    {
        int n = b.size();
        for(int k=0;k<r;k++)
            if(b[k][c]=='Q')
                return false;

        int x=r, y=c;
        while(x>=0 && y>=0)
        {
            if(b[x][y]=='Q')
                return false;
            x--; y--;
        }
        while(x>=0 && y<n)
        {
            if(b[x][y]=='Q')
                return false;
            x--; y++;
        }
        return true;
    }

    void nq(vector<string>& b, int r)
    {
        if(r==b.size())
        {
            result.push_back(b);
            return;
        }
        for(int c=0;c<b.size();c++)
        {
            if(check(b,r,c))
            {
                b[r][c]='Q';
                nq(b,r+1);
                b[r][c]='.';
            }
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n,string(n,'.'));
        nq(b,0);
        return result;
    }
};
